import { CELL } from '../cells.ts';
import type { RasterPair } from '../raster.ts';
import type { Overlay } from './judge.ts';
import { countBits, type PixelSet } from './pixel-set.ts';

/** A row of this many equal pixels is rare in a photograph, and in what compressing one leaves behind. */
const RUN = 12;

/** How many of the pixels went from one flat colour to another. */
export function countFlat({ base, head }: RasterPair, { baseY, headY }: Overlay, pixels: PixelSet): number {
  const known = new Map<number, number>();
  const flatIn = (id: number): number => {
    if (!known.has(id))
      known.set(
        id,
        runsIn((x) => base.cells.pixel(id, x)),
      );
    return known.get(id)!;
  };
  let count = 0;
  for (let y = 0; y < pixels.height; y++) {
    for (let column = 0; pixels.hasRow(y) && column < pixels.columns; column++) {
      const bits = pixels.get(y, column);
      if (bits !== 0)
        count += countBits(bits & flatIn(base.id(baseY + y, column)) & flatIn(head.id(headY + y, column)));
    }
  }
  return count;
}

/** The bits of a cell's pixels that lie in a run of one colour. */
function runsIn(pixelAt: (x: number) => number): number {
  let bits = 0;
  for (let start = 0, x = 1; x <= CELL; x++) {
    if (x < CELL && pixelAt(x) === pixelAt(start)) continue;
    if (x - start >= RUN) bits |= (-1 << start) & (-1 >>> (CELL - x));
    start = x;
  }
  return bits;
}
