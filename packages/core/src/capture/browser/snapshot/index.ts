import type { CDPSession } from 'playwright-core';
import { MAX_DEPTH, type Snapshot } from '../../../explain/snapshot.ts';
import type { Box } from '../../../summary.ts';
import { PAGE_SCRIPT, type PageAnswer, type PageRequest } from './page.ts';
import { resourcesOf } from './resources.ts';
import { placeRules, type StylesheetCache } from './sources.ts';

export type { StylesheetCache };

export interface SnapshotSetup {
  /** Image pixels per CSS pixel. */
  scale: number;
  /** What the picture shows, in CSS pixels from the top left of the document. */
  area: Box;
  /** The `mask` selectors, and the boxes that were painted over, in the image's pixels. */
  mask: { selectors: string[]; boxes: Box[] };
  /** The side's address with its prefix. Addresses under it are recorded from there on. */
  side: URL;
  stylesheets: StylesheetCache;
}

async function askPage(cdp: CDPSession, executionContextId: number, request: PageRequest): Promise<PageAnswer> {
  const { result, exceptionDetails } = await cdp.send('Runtime.callFunctionOn', {
    functionDeclaration: PAGE_SCRIPT,
    executionContextId,
    arguments: [{ value: request }],
  });
  if (exceptionDetails) throw new Error(`The page could not be read: ${exceptionDetails.exception?.description}`);
  return JSON.parse(result.value as string) as PageAnswer;
}

/** Reads a page that is held still. An isolated world keeps what the page's scripts have patched out of the way. */
export async function takeSnapshot(cdp: CDPSession, setup: SnapshotSetup): Promise<Snapshot> {
  const { scale, area, mask, side } = setup;
  const frameId = (await cdp.send('Page.getFrameTree')).frameTree.frame.id;
  const { executionContextId } = await cdp.send('Page.createIsolatedWorld', {
    frameId,
    worldName: 'difftool-snapshot',
  });
  const resources = resourcesOf(cdp, frameId);
  const request: PageRequest = {
    frame: { scale, area, maskedBoxes: mask.boxes, maxDepth: MAX_DEPTH },
    maskSelectors: mask.selectors,
    side: { origin: side.origin, path: side.pathname },
    foreignTexts: {},
  };

  let page = await askPage(cdp, executionContextId, request);
  while ('unreadable' in page) {
    for (const url of page.unreadable) request.foreignTexts[url] = await resources.textOf(url);
    page = await askPage(cdp, executionContextId, request);
  }
  const rules = await placeRules(page, resources, setup.stylesheets);
  return { version: 1, scale, height: area.height * scale, nodes: page.nodes, styles: page.styles, rules };
}
