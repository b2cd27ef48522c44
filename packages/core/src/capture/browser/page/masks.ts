import type { Box } from '../../../summary.ts';
import type { Dom } from './dom.ts';
import type { Painted } from './painted.ts';

/** Paints grey over what the selectors match. */
export function paintMasks(dom: Dom, painted: Painted, selectors: string[]): { selector: string; box: Box }[] {
  const masks = selectors.flatMap((selector) =>
    dom.all(selector).flatMap((element) => {
      const box = painted.visibleBox(element);
      return box ? { selector, box: dom.inWholePixels(box) } : [];
    }),
  );
  for (const { box } of masks) dom.layOver(box, document.createElement('difftool-mask'));
  return masks;
}
