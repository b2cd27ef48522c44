import type { Box } from '../../../summary.ts';
import type { Dom } from './dom.ts';
import type { Painted } from './painted.ts';

/** Paints grey over what the selectors match, in whole CSS pixels. */
export function paintMasks(dom: Dom, painted: Painted, selectors: string[]): { selector: string; box: Box }[] {
  const masks = selectors.flatMap((selector) =>
    dom.all(selector).flatMap((element) => {
      const box = painted.visibleBox(element);
      if (!box) return [];
      const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
      return {
        selector,
        box: { x, y, width: Math.ceil(box.x + box.width) - x, height: Math.ceil(box.y + box.height) - y },
      };
    }),
  );
  for (const { box } of masks) {
    const cover = document.createElement('difftool-mask');
    cover.setAttribute('data-difftool', '');
    dom.force(cover, {
      all: 'initial',
      position: 'absolute',
      inset: `${box.y}px auto auto ${box.x}px`,
      width: `${box.width}px`,
      height: `${box.height}px`,
      background: '#808080',
    });
    // As a popover it lies above dialogs too, and no transform of the page moves it.
    cover.popover = 'manual';
    document.documentElement.append(cover);
    cover.showPopover();
  }
  return masks;
}
