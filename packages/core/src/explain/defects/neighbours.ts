import { bottomOf, type Box, overlaps } from '@difftool/diff';

const BAND = 64;

/** Gives a search for the items whose box meets a box, among those in the picture's rows. */
export function byPlace<Item extends { box: Box }>(items: Item[], height: number): (box: Box) => Item[] {
  const bands: Item[][] = [];
  const bandsOf = (box: Box): [number, number] => [
    Math.max(0, Math.floor(box.y / BAND)),
    Math.floor(Math.min(height, bottomOf(box)) / BAND),
  ];
  for (const item of items) {
    const [first, last] = bandsOf(item.box);
    for (let band = first; band <= last; band++) (bands[band] ??= []).push(item);
  }
  return (box) => {
    const found = new Set<Item>();
    const [first, last] = bandsOf(box);
    for (let band = first; band <= last; band++) {
      for (const item of bands[band] ?? []) if (overlaps(item.box, box)) found.add(item);
    }
    return [...found];
  };
}
