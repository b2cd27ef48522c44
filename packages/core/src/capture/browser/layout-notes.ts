// What a page's layout adds to its shot.
import type { ShotLayout } from '@difftool/injected';
import type { Shot } from '../../model/shot.ts';
import type { Box } from '../../model/summary.ts';

export function notesOn(
  { covering, unseen }: Pick<ShotLayout, 'covering' | 'unseen'>,
  wanted: Box,
  area: Box,
): string[] {
  const isCut = area.width < wanted.width || area.height < wanted.height;
  const more = unseen.length - 1;
  const others = more > 0 ? ` ${more} more ${more === 1 ? 'scroller hides' : 'scrollers hide'} content too.` : '';
  return [
    ...covering.map(
      (selector) =>
        `The fixed element ${selector} covers more than a third of the first screen. If it is in the way, use --hide.`,
    ),
    ...unseen
      .slice(0, 1)
      .map(
        ({ selector, pixels }) =>
          `${selector} scrolls on its own, and ${pixels} px of it are not in the shot.${others}`,
      ),
    ...(isCut
      ? [
          `The page is ${wanted.width}x${wanted.height} px, too large for one image, and was cut to ${area.width}x${area.height}.`,
        ]
      : []),
  ];
}

/** The parts of the boxes that the image shows, in its pixels. */
export function inImage(
  reason: 'mask' | 'overlay',
  found: ShotLayout['masks'],
  area: Box,
  scale: number,
): Shot['covered'] {
  return found.flatMap(({ selector, box }) => {
    const x = Math.floor(Math.max(0, box.x - area.x) * scale);
    const y = Math.floor(Math.max(0, box.y - area.y) * scale);
    const width = Math.ceil(Math.min(area.width, box.x + box.width - area.x) * scale) - x;
    const height = Math.ceil(Math.min(area.height, box.y + box.height - area.y) * scale) - y;
    return width > 0 && height > 0 ? { reason, selector, box: { x, y, width, height } } : [];
  });
}
