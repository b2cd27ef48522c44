import type { PageAnswer, PageReading, PageRequest, Snapshot } from '@difftool/injected';
import type { Box } from '../../../model/summary.ts';
import type { PageDriver, PageReader } from '../engines/engine.ts';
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
  components?: PageRequest['components'];
}

/** Gives a function that reads the page as it is then. */
export function pageReading(reader: PageReader, setup: Omit<SnapshotSetup, 'stylesheets'>): () => Promise<PageReading> {
  const { scale, area, mask, side, components = {} } = setup;
  const request: PageRequest = {
    picture: { scale, area, maskedBoxes: mask.boxes },
    maskSelectors: mask.selectors,
    side: { origin: side.origin, path: side.pathname },
    foreignTexts: {},
    components,
  };
  return async () => {
    for (;;) {
      const page = JSON.parse(await reader.call(pageScript('snapshot'), request)) as PageAnswer;
      if (!('unreadable' in page)) return page;
      for (const url of page.unreadable) request.foreignTexts[url] = await reader.textOf(url);
    }
  };
}

export const snapshotOf = (
  { nodes, styles, page }: PageReading,
  rules: Snapshot['rules'],
  { scale, area }: Pick<SnapshotSetup, 'scale' | 'area'>,
): Snapshot => ({ version: 1, scale, height: area.height * scale, nodes, styles, rules, page });

/** Reads a page that is held still. */
export async function takeSnapshot(driver: Pick<PageDriver, 'openReader'>, setup: SnapshotSetup): Promise<Snapshot> {
  const reader = await driver.openReader();
  const page = await pageReading(reader, setup)();
  return snapshotOf(page, await placeRules(page, reader, setup.stylesheets), setup);
}
