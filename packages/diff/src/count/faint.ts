// Of the pixels that differ and were not counted, finds those that a person would see: solid areas and straight lines.
import type { Size } from '../boxes.ts';
import { CELL } from '../cells.ts';
import type { RasterPair } from '../raster.ts';
import { Judge, type Overlay } from './judge.ts';
import { PixelSet } from './pixel-set.ts';

/** Dithering and colour conversion move a channel by one or two levels. */
export const FAINT_LEVELS = 3;

/** Thicker than any edge that anti-aliasing leaves. */
const SOLID: Size = { width: 6, height: 6 };
/** Longer than the strokes of letters. */
const LINES: Size[] = [
  { width: CELL, height: 1 },
  { width: 1, height: CELL },
];
/** A thin line needs more contrast than an area to be seen. */
const LINE_THRESHOLD = 0.02;

export function findFaint(pair: RasterPair, overlay: Overlay, uncounted: PixelSet): PixelSet {
  const faint = new PixelSet(overlay);
  addShapes(uncounted, SOLID, faint);
  const thin = uncounted.without(faint);
  const lines = new PixelSet(overlay);
  for (const shape of LINES) addShapes(thin, shape, lines);
  if (lines.isEmpty) return faint;
  // A border is a line, and so is the anti-aliased edge of a box. pixelmatch tells them apart.
  const sharp = new PixelSet(overlay);
  new Judge(pair, overlay, LINE_THRESHOLD).ask({
    wanted: (y, column) => lines.get(y, column),
    counted: (y, column, bits) => sharp.add(y, column, bits),
  });
  for (const shape of LINES) addShapes(sharp, shape, faint);
  return faint;
}

/** Adds to `target` every rectangle of this size that lies wholly in `source`. */
function addShapes(source: PixelSet, shape: Size, target: PixelSet): void {
  for (let y = 0; y < source.height; y++) {
    if (!source.hasRow(y)) continue;
    for (let column = 0; column < source.columns; column++) {
      if (source.get(y, column) !== 0) addShapesAt(y, column, source, shape, target);
    }
  }
}

/** Those whose top left corner is in one cell. */
function addShapesAt(y: number, column: number, source: PixelSet, { width, height }: Size, target: PixelSet): void {
  const own = inEveryRow(source, y, height, column);
  if (own === 0) return;
  const next = inEveryRow(source, y, height, column + 1);
  let corners = own;
  for (let x = 1; x < width && corners !== 0; x++) corners &= (own >>> x) | (next << (CELL - x));
  if (corners === 0) return;
  let covered = corners;
  let spilled = 0;
  for (let x = 1; x < width; x++) {
    covered |= corners << x;
    spilled |= corners >>> (CELL - x);
  }
  for (let i = 0; i < height; i++) {
    target.add(y + i, column, covered);
    target.add(y + i, column + 1, spilled);
  }
}

function inEveryRow(set: PixelSet, top: number, height: number, column: number): number {
  let bits = -1;
  for (let y = top; y < top + height && bits !== 0; y++) bits &= set.get(y, column);
  return bits;
}
