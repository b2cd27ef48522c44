// Two tinted lines that touch may be rounded a row apart after a shift by a fraction of a pixel, and the page shows between.
import { CELL } from '../cells.ts';
import type { Raster, RasterPair } from '../raster.ts';

/** Those of a cell's `bits` that are not such a seam, on either side. */
export function withoutSeams(
  bits: number,
  { base, head }: RasterPair,
  baseY: number,
  headY: number,
  column: number,
): number {
  return bits & ~seamIn(bits, head, headY, base, baseY, column) & ~seamIn(bits, base, baseY, head, headY, column);
}

function seamIn(bits: number, parted: Raster, y: number, joined: Raster, joinedY: number, column: number): number {
  if (y < 1 || y + 1 >= parted.height) return 0;
  const { cells } = parted;
  let seam = 0;
  let showing: number | undefined;
  for (let x = 0; x < CELL; x++) {
    if (((bits >>> x) & 1) === 0) continue;
    const at = (row: number): number => cells.pixel(parted.id(row, column), x);
    const tint = cells.pixel(joined.id(joinedY, column), x);
    if (at(y - 1) === tint && at(y + 1) === tint && at(y) === (showing ??= at(y))) seam |= 1 << x;
  }
  // A new border has a colour of its own, and the page's is already there beside the lines.
  return showing !== undefined && fillsACell(showing, joined, joinedY) ? seam : 0;
}

function fillsACell(colour: number, raster: Raster, y: number): boolean {
  for (let column = 0; column < raster.columns; column++) {
    let x = 0;
    while (x < CELL && raster.cells.pixel(raster.id(y, column), x) === colour) x++;
    if (x === CELL) return true;
  }
  return false;
}
