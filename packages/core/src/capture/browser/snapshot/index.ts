import type { CDPSession } from 'playwright-core';
import type { Snapshot } from '../../../explain/snapshot.ts';
import type { Box } from '../../../summary.ts';

/** What has been learned of each style sheet's file. Make one for a run. */
export type StylesheetCache = Map<string, Promise<unknown>>;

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

export function takeSnapshot(_cdp: CDPSession, setup: SnapshotSetup): Promise<Snapshot> {
  return Promise.resolve({
    version: 1,
    scale: setup.scale,
    nodes: [{ parent: -1, tag: 'html', style: 0 }],
    styles: [{ rules: [], values: {} }],
    rules: [],
  });
}
