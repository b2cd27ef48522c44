import type { PageAnswer, PageRequest, Snapshot } from '@difftool/injected';
import type { Box } from '../../../model/summary.ts';
import type { PageDriver } from '../engines/engine.ts';
import { pageScript } from '../page-scripts.ts';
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

/** Reads a page that is held still. */
export async function takeSnapshot(driver: Pick<PageDriver, 'openReader'>, setup: SnapshotSetup): Promise<Snapshot> {
  const { scale, area, mask, side } = setup;
  const reader = await driver.openReader();
  const request: PageRequest = {
    picture: { scale, area, maskedBoxes: mask.boxes },
    maskSelectors: mask.selectors,
    side: { origin: side.origin, path: side.pathname },
    foreignTexts: {},
    components: {},
  };
  const read = async (): Promise<PageAnswer> =>
    JSON.parse(await reader.call(pageScript('snapshot'), request)) as PageAnswer;

  let page = await read();
  while ('unreadable' in page) {
    for (const url of page.unreadable) request.foreignTexts[url] = await reader.textOf(url);
    page = await read();
  }
  const rules = await placeRules(page, reader, setup.stylesheets);
  return {
    version: 1,
    scale,
    height: area.height * scale,
    nodes: page.nodes,
    styles: page.styles,
    rules,
    page: page.page,
  };
}
