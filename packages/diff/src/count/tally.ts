import type { Alignment } from '../align/alignment.ts';
import { findGaps, type Gap } from './gaps.ts';
import { Layer, type Setting } from './layer.ts';

/** What differs under one alignment. */
export interface Tally {
  alignment: Alignment;
  layers: Layer[];
  gaps: Gap[];
  pixels: number;
}

/** Counts what differs. A tally above `enough` may be unfinished. */
export function tally(setting: Setting, enough = Infinity): Tally {
  const { alignment, pair } = setting;
  const gaps = findGaps(setting);
  const layers = [...alignment.shifts, ...alignment.sidebars]
    .filter(({ top, bottom }) => top < bottom)
    .map((shift) => new Layer(setting, shift));
  let pixels = gaps.reduce((sum, gap) => sum + gap.pixels, 0);
  for (const layer of layers) {
    if (pair.base !== pair.head) layer.countChanged(enough - pixels);
    pixels += layer.count;
  }
  // Rows that only one side has count in full, even where a sidebar beside them only grew longer.
  const growth = Math.abs(pair.head.height - pair.base.height) * Math.min(pair.base.width, pair.head.width);
  const withSidebars = gaps.reduce((sum, gap) => sum + gap.besideSidebar, pixels);
  return { alignment, layers, gaps, pixels: Math.max(pixels, Math.min(growth, withSidebars)) };
}
