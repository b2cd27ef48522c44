import { type Raster, sameCells } from '../raster.ts';

/** Whether a cut above row `y` falls in a blank run of these columns, and so through no line of text. */
export function isBetweenLines(raster: Raster, y: number, [first, end]: [number, number]): boolean {
  const repeats = (row: number): boolean => sameCells(raster, row - 1, raster, row, first, end);
  // Two equal rows may be the stems of a short word.
  const startsRun = (row: number): boolean =>
    row >= 0 && row + 2 < raster.height && repeats(row + 1) && repeats(row + 2);
  return y <= 0 || y >= raster.height || [y - 3, y - 2, y - 1, y].some(startsRun);
}
