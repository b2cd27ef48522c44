import pixelmatch from 'pixelmatch';
import { CELL, type CellStore, isOpaque, startOf } from '../cells.ts';

/** The pixels of two cells in which some channel differs by at least `levels`. A missing cell differs everywhere. */
export function pixelsApart(cells: CellStore, a: number, b: number, levels: number): number {
  if (a === b) return 0;
  if (a < 0 || b < 0) return -1;
  const aPage = cells.pageOf(a);
  const bPage = cells.pageOf(b);
  const aStart = startOf(a);
  const bStart = startOf(b);
  let bits = 0;
  for (let x = 0; x < CELL; x++) {
    const one = aPage[aStart + x]!;
    const other = bPage[bStart + x]!;
    if (one !== other && distance(one, other) >= levels) bits |= 1 << x;
  }
  return bits;
}

function distance(a: number, b: number): number {
  const red = Math.abs((a & 0xff) - (b & 0xff));
  const green = Math.abs(((a >> 8) & 0xff) - ((b >> 8) & 0xff));
  const blue = Math.abs(((a >> 16) & 0xff) - ((b >> 16) & 0xff));
  const colour = Math.max(red, green, blue);
  if (isOpaque(a & b)) return colour;
  return Math.max(Math.abs((a >>> 24) - (b >>> 24)), Math.floor((colour * Math.max(a >>> 24, b >>> 24)) / 255));
}

/** Room for two small images and for pixelmatch's answer. */
export class Scratch {
  readonly base: Int32Array;
  readonly head: Int32Array;
  private readonly output: Int32Array;

  constructor(pixels: number) {
    this.base = new Int32Array(pixels);
    this.head = new Int32Array(pixels);
    this.output = new Int32Array(pixels);
  }

  /** Has pixelmatch compare the two images, and says whether it counted any pixel. */
  match(width: number, height: number, threshold: number, includeAA: boolean): boolean {
    const bytes = (pixels: Int32Array): Uint8Array => new Uint8Array(pixels.buffer, 0, 4 * width * height);
    this.output.fill(0, 0, width * height);
    const options = { threshold, includeAA, diffMask: true };
    return pixelmatch(bytes(this.base), bytes(this.head), bytes(this.output), width, height, options) > 0;
  }

  /** Which of up to 32 pixels from `start` the last match counted. */
  counted(start: number, count: number): number {
    const { output } = this;
    let bits = 0;
    for (let x = 0; x < count; x++) bits |= (output[start + x]! >>> 31) << x;
    return bits;
  }
}

const oneCell = new Scratch(CELL);

/** The pixels of two cells whose colours pixelmatch tells apart, anti-aliased or not. */
export function pixelsOverThreshold(cells: CellStore, a: number, b: number, threshold: number): number {
  if (a === b) return 0;
  if (a < 0 || b < 0) return -1;
  for (let x = 0; x < CELL; x++) {
    oneCell.base[x] = cells.pixel(a, x);
    oneCell.head[x] = cells.pixel(b, x);
  }
  return oneCell.match(CELL, 1, threshold, true) ? oneCell.counted(0, CELL) : 0;
}
