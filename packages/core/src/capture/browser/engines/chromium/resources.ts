import type { CDPSession } from 'playwright-core';
import { withTimeout } from '../../../../util/timeout.ts';
import type { Resources } from '../engine.ts';

// Before it answers, the browser asks the server again for any style sheet that it was told not to keep.
const WAIT_MS = 5000;

const orElse = <Value>(work: Promise<Value>, fallback: Value): Promise<Value> =>
  withTimeout(
    work.catch(() => fallback),
    { milliseconds: WAIT_MS, onTimeout: () => fallback },
  );

export function resourcesOf(cdp: CDPSession, frameId: string): Resources {
  async function textOf(url: string): Promise<string> {
    await cdp.send('Page.enable');
    const { content, base64Encoded } = await cdp.send('Page.getResourceContent', { frameId, url });
    return base64Encoded ? Buffer.from(content, 'base64').toString() : content;
  }

  async function embedded(): ReturnType<Resources['embedded']> {
    const headers: { frameId: string; isInline: boolean; length: number; startLine: number }[] = [];
    const keep = ({ header }: { header: (typeof headers)[number] }): void => void headers.push(header);
    cdp.on('CSS.styleSheetAdded', keep);
    await orElse<unknown>(Promise.all([cdp.send('DOM.enable'), cdp.send('CSS.enable')]), null);
    cdp.off('CSS.styleSheetAdded', keep);
    await Promise.all([cdp.send('CSS.disable'), cdp.send('DOM.disable')]);
    return headers
      .filter((header) => header.isInline && header.frameId === frameId)
      .sort((a, b) => a.startLine - b.startLine);
  }

  return { textOf: (url) => orElse(textOf(url), ''), embedded };
}
