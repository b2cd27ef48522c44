// The fast reader, for what browsers write: 8-bit RGB and RGBA. It works on whole pixels, and takes a cell from the row
// above without decoding it when the filter says that nothing changed.
import { CELL, type CellStore, startOf } from '../cells.ts';
import type { Raster } from '../raster.ts';
import { ColourType, type PngFile } from './file.ts';
import { Filter, paeth, type Scanlines } from './scanlines.ts';

const OPAQUE = 0xff << 24;

export const isTruecolour = (file: PngFile): boolean =>
  file.depth === 8 &&
  !file.interlaced &&
  (file.colourType === ColourType.rgba || (file.colourType === ColourType.rgb && !file.transparency));

/** Decodes the current line into row `y`. */
export function decodeRow(raster: Raster, y: number, lines: Scanlines, channels: number): void {
  const { cells, ids, columns, width } = raster;
  const { view, filter } = lines;
  let left = 0;
  let upLeft = 0;
  for (let column = 0; column < columns; column++) {
    const at = lines.start + 1 + column * CELL * channels;
    const count = Math.min(CELL, width - column * CELL);
    const up = y === 0 ? 0 : ids[(y - 1) * columns + column]!;
    const guessesUp = y > 0 && (filter === Filter.up || (filter === Filter.paeth && left === upLeft));
    let id = up;
    if (!guessesUp || count < CELL || !isZero(view, at, CELL * channels)) {
      const leftPixel = cells.pixel(left, CELL - 1);
      if (filter === Filter.up) addUp(cells, view, at, channels, count, up);
      else if (filter === Filter.paeth) addPaeth(cells, view, at, channels, count, up, leftPixel, upLeft);
      else addLeft(cells, view, at, channels, count, up, leftPixel, filter);
      if (count < CELL) cells.draft.fill(0, count);
      id = channels === 4 ? cells.addWithAlpha(count) : cells.add();
    }
    ids[y * columns + column] = id;
    left = id;
    upLeft = up;
  }
}

function isZero(view: DataView, start: number, length: number): boolean {
  for (let at = start; at < start + length; at += 32) {
    const first = view.getInt32(at, true) | view.getInt32(at + 4, true) | view.getInt32(at + 8, true);
    const second = view.getInt32(at + 12, true) | view.getInt32(at + 16, true) | view.getInt32(at + 20, true);
    if ((first | second | view.getInt32(at + 24, true) | view.getInt32(at + 28, true)) !== 0) return false;
  }
  return true;
}

/** Adds the pixel stored at `at` to a guess, byte by byte with no carry between them. */
function restore(view: DataView, at: number, channels: number, guess: number): number {
  // Three bytes are read as four, starting one early: a row always has a byte before it, and not always one after.
  const stored = channels === 4 ? view.getInt32(at, true) : view.getInt32(at - 1, true) >> 8;
  const sum = ((stored & 0x7f7f7f7f) + (guess & 0x7f7f7f7f)) ^ ((stored ^ guess) & 0x80808080);
  return channels === 4 ? sum : sum | OPAQUE;
}

function addUp(cells: CellStore, view: DataView, at: number, channels: number, count: number, up: number): void {
  const { draft } = cells;
  const above = cells.pageOf(up);
  const start = startOf(up);
  for (let x = 0; x < count; x++, at += channels) draft[x] = restore(view, at, channels, above[start + x]!);
}

function addPaeth(
  cells: CellStore,
  view: DataView,
  at: number,
  channels: number,
  count: number,
  upCell: number,
  left: number,
  upLeftCell: number,
): void {
  const { draft } = cells;
  const above = cells.pageOf(upCell);
  const start = startOf(upCell);
  let upLeft = cells.pixel(upLeftCell, CELL - 1);
  for (let x = 0; x < count; x++, at += channels) {
    const up = above[start + x]!;
    const guess = left === upLeft ? up : up === upLeft ? left : paethPixel(left, up, upLeft);
    draft[x] = left = restore(view, at, channels, guess);
    upLeft = up;
  }
}

function paethPixel(left: number, up: number, upLeft: number): number {
  let guess = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    guess |= paeth((left >> shift) & 0xff, (up >> shift) & 0xff, (upLeft >> shift) & 0xff) << shift;
  }
  return guess;
}

/** The filters None, Sub and Average. */
function addLeft(
  cells: CellStore,
  view: DataView,
  at: number,
  channels: number,
  count: number,
  upCell: number,
  left: number,
  filter: number,
): void {
  const { draft } = cells;
  const above = cells.pageOf(upCell);
  const start = startOf(upCell);
  for (let x = 0; x < count; x++, at += channels) {
    let guess = filter === Filter.none ? 0 : left;
    if (filter === Filter.average) {
      const up = above[start + x]!;
      guess = ((left & up) + (((left ^ up) >>> 1) & 0x7f7f7f7f)) | 0;
    }
    draft[x] = left = restore(view, at, channels, guess);
  }
}
