import { areaOf, type Box, intersection, inWholePixels, withoutHoles } from '@difftool/diff';
import type { CoveredArea } from '../../model/covered.ts';
import type { SnapshotSetup } from './snapshot/index.ts';

/** The part of a box that an image of `area` shows, in that image's pixels. */
export function inImage(box: Box, area: Box, scale: number): Box | null {
  const shown = intersection(box, area);
  if (!shown || areaOf(shown) === 0) return null;
  return inWholePixels({
    x: (shown.x - area.x) * scale,
    y: (shown.y - area.y) * scale,
    width: shown.width * scale,
    height: shown.height * scale,
  });
}

export function coveredIn(
  reason: CoveredArea['reason'],
  found: { selector: string; box: Box; holes?: Box[] }[],
  area: Box,
  scale: number,
): CoveredArea[] {
  return found.flatMap(({ selector, box: whole, holes: all = [] }) => {
    const box = inImage(whole, area, scale);
    const holes = all.flatMap((hole) => inImage(hole, area, scale) ?? []);
    return box ? { reason, selector, box, ...(holes.length > 0 && { holes }) } : [];
  });
}

/** What a snapshot needs to leave masked content out. What lies in front of a mask is recorded. */
export const maskOf = (selectors: string[], masks: CoveredArea[]): SnapshotSetup['mask'] => ({
  selectors,
  boxes: masks.flatMap(({ box, holes = [] }) => withoutHoles(box, holes)),
});
