import { type Box, inWholePixels } from '@difftool/diff';
import * as dom from './dom.ts';
import * as painted from './painted.ts';

/** Paints grey over what the selectors match. */
export function paintMasks(selectors: string[]): { selector: string; box: Box }[] {
  const masks = selectors.flatMap((selector) =>
    dom.all(selector).flatMap((element) => {
      const box = painted.visibleBox(element);
      return box ? { selector, box: inWholePixels(box) } : [];
    }),
  );
  for (const { box } of masks) dom.layOver(box, document.createElement('difftool-mask'));
  return masks;
}
