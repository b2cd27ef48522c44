// The fast reader, for what browsers write: 8-bit RGB and RGBA. It works on whole pixels, and decodes a cell only when it
// can be taken neither from the row above nor from the other side of the pair.
import { averageOf, CELL, type CellStore, startOf } from '../cells.ts';
import type { Raster } from '../raster.ts';
import { ColourType, type PngFile } from './file.ts';
import { Filter, paeth, type Scanlines } from './scanlines.ts';

const OPAQUE = 0xff << 24;

export const isTruecolour = (file: PngFile): boolean =>
  file.depth === 8 &&
  !file.interlaced &&
  (file.colourType === ColourType.rgba || (file.colourType === ColourType.rgb && !file.transparency));

export class RowDecoder {
  private readonly raster: Raster;
  private readonly cells: CellStore;
  private readonly lines: Scanlines;
  private readonly channels: number;
  /** The cells around the one being decoded. */
  private left = 0;
  private up = 0;
  private upLeft = 0;

  constructor(raster: Raster, lines: Scanlines, channels: number) {
    this.raster = raster;
    this.cells = raster.cells;
    this.lines = lines;
    this.channels = channels;
  }

  /** Decodes the current line into row `y`. `twin` has just decoded that row of an image of the same width and kind. */
  decode(y: number, twin?: RowDecoder): void {
    const { cells, lines, channels } = this;
    const { ids, columns, width } = this.raster;
    const { view, filter } = lines;
    const row = y * columns;
    const looksUp = y > 0 && (filter === Filter.up || filter === Filter.paeth);
    if (looksUp && lines.isBlank(width * channels)) {
      ids.copyWithin(row, row - columns, row);
      return;
    }
    const lender = y > 0 && twin?.lines.filter === filter ? twin : undefined;
    this.left = this.upLeft = 0;
    for (let column = 0, at = lines.start + 1; column < columns; column++, at += CELL * channels) {
      const count = Math.min(CELL, width - column * CELL);
      let id = (this.up = y === 0 ? 0 : ids[row - columns + column]!);
      const guessesUp = looksUp && (filter === Filter.up || cells.endAlike(this.left, this.upLeft));
      if (count < CELL || !guessesUp || !isZero(view, at, CELL * channels)) {
        const isShared = lender && count === CELL && this.isSharedWith(lender, row, column, at);
        id = isShared ? lender.raster.ids[row + column]! : this.decodeCell(filter, at, count);
      }
      ids[row + column] = this.left = id;
      this.upLeft = this.up;
    }
  }

  /** Whether the twin has the same bytes here, with the same neighbours. */
  private isSharedWith({ raster, lines }: RowDecoder, row: number, column: number, at: number): boolean {
    const { ids, columns } = raster;
    const index = row + column;
    if (ids[index - columns] !== this.up) return false;
    if (column > 0 && (ids[index - 1] !== this.left || ids[index - columns - 1] !== this.upLeft)) return false;
    const { view, start } = this.lines;
    const other = lines.view;
    const apart = lines.start - start;
    for (let i = at; i < at + CELL * this.channels; i += 4) {
      if (view.getInt32(i, true) !== other.getInt32(i + apart, true)) return false;
    }
    return true;
  }

  private decodeCell(filter: number, at: number, count: number): number {
    const { cells } = this;
    if (filter === Filter.up) this.addUp(at, count);
    else if (filter === Filter.paeth) this.addPaeth(at, count);
    else this.addLeft(filter, at, count);
    if (count < CELL) cells.draft.fill(0, count);
    return this.channels === 4 ? cells.addWithAlpha(count) : cells.add();
  }

  private addUp(at: number, count: number): void {
    const { cells, channels } = this;
    const { view } = this.lines;
    const { draft } = cells;
    const above = cells.pageOf(this.up);
    const start = startOf(this.up);
    for (let x = 0; x < count; x++, at += channels) draft[x] = restore(view, at, channels, above[start + x]!);
  }

  private addPaeth(at: number, count: number): void {
    const { cells, channels } = this;
    const { view } = this.lines;
    const { draft } = cells;
    const above = cells.pageOf(this.up);
    const start = startOf(this.up);
    let left = cells.pixel(this.left, CELL - 1);
    let upLeft = cells.pixel(this.upLeft, CELL - 1);
    for (let x = 0; x < count; x++, at += channels) {
      const up = above[start + x]!;
      const guess = left === upLeft ? up : up === upLeft ? left : paethPixel(left, up, upLeft);
      draft[x] = left = restore(view, at, channels, guess);
      upLeft = up;
    }
  }

  /** The filters None, Sub and Average. */
  private addLeft(filter: number, at: number, count: number): void {
    const { cells, channels } = this;
    const { view } = this.lines;
    const { draft } = cells;
    const above = cells.pageOf(this.up);
    const start = startOf(this.up);
    let left = cells.pixel(this.left, CELL - 1);
    for (let x = 0; x < count; x++, at += channels) {
      const guess = filter === Filter.sub ? left : filter === Filter.none ? 0 : averageOf(left, above[start + x]!);
      draft[x] = left = restore(view, at, channels, guess);
    }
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

function paethPixel(left: number, up: number, upLeft: number): number {
  let guess = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    guess |= paeth((left >> shift) & 0xff, (up >> shift) & 0xff, (upLeft >> shift) & 0xff) << shift;
  }
  return guess;
}
