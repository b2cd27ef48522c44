import type { CDPSession } from 'playwright-core';
import type { PageReader } from '../engine.ts';
import { resourcesOf } from './resources.ts';

/** Reads a page from a world of its own. */
export async function openReader(cdp: CDPSession): Promise<PageReader> {
  const frameId = (await cdp.send('Page.getFrameTree')).frameTree.frame.id;
  const { executionContextId } = await cdp.send('Page.createIsolatedWorld', {
    frameId,
    worldName: 'difftool-snapshot',
  });
  return {
    ...resourcesOf(cdp, frameId),
    async call(functionDeclaration, value) {
      const { result, exceptionDetails } = await cdp.send('Runtime.callFunctionOn', {
        functionDeclaration,
        executionContextId,
        arguments: [{ value }],
      });
      if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
      return result.value as string;
    },
  };
}
