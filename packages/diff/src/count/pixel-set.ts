import { bottomOf, type Box, rightOf, type Size } from '../boxes.ts';
import { CELL, columnsFor } from '../cells.ts';

export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The bits of a column's cell whose pixels lie from `left` up to `right`. */
export function bitsBetween(column: number, left: number, right: number): number {
  const from = Math.max(0, left - column * CELL);
  const to = Math.min(CELL, right - column * CELL);
  return from < to ? (-1 << from) & (-1 >>> (CELL - to)) : 0;
}

/** A set of pixels: an integer for each cell, whose lowest bit is the leftmost pixel. Empty rows take no room. */
export class PixelSet {
  readonly columns: number;
  readonly height: number;
  /** Where each row starts in `bits`. All empty rows share the first, which stays empty. */
  private readonly starts: Int32Array;
  private bits: Int32Array;
  private used: number;

  constructor({ width, height }: Size) {
    this.columns = columnsFor(width);
    this.height = height;
    this.starts = new Int32Array(height);
    this.bits = new Int32Array(this.columns);
    this.used = this.columns;
  }

  static ofBoxes(size: Size, boxes: readonly Box[]): PixelSet {
    const set = new PixelSet(boxes.length > 0 ? size : { ...size, height: 0 });
    for (const box of boxes) {
      const [left, right] = [Math.max(0, Math.floor(box.x)), Math.min(size.width, Math.ceil(rightOf(box)))];
      for (let y = Math.max(0, Math.floor(box.y)); y < Math.min(size.height, bottomOf(box)); y++) {
        for (let column = left >> 5; column * CELL < right; column++)
          set.add(y, column, bitsBetween(column, left, right));
      }
    }
    return set;
  }

  get isEmpty(): boolean {
    return this.used === this.columns;
  }

  hasRow(y: number): boolean {
    return y < this.height && this.starts[y] !== 0;
  }

  get(y: number, column: number): number {
    return y < this.height && column < this.columns ? this.bits[this.starts[y]! + column]! : 0;
  }

  add(y: number, column: number, bits: number): void {
    if (bits === 0) return;
    if (this.starts[y] === 0) this.startRow(y);
    this.bits[this.starts[y]! + column]! |= bits;
  }

  remove(y: number, column: number, bits: number): void {
    this.bits[this.starts[y]! + column]! &= ~bits;
  }

  /** How many of a box's pixels are in the set. */
  countIn(box: Box): number {
    let count = 0;
    for (let y = box.y; y < Math.min(bottomOf(box), this.height); y++) {
      for (let column = box.x >> 5; this.hasRow(y) && column * CELL < rightOf(box); column++) {
        count += countBits(this.get(y, column) & bitsBetween(column, box.x, rightOf(box)));
      }
    }
    return count;
  }

  without(other: PixelSet): PixelSet {
    if (other.isEmpty) return this;
    const rest = new PixelSet({ width: this.columns * CELL, height: this.height });
    for (let y = 0; y < this.height; y++) {
      for (let column = 0; this.hasRow(y) && column < this.columns; column++) {
        rest.add(y, column, this.get(y, column) & ~other.get(y, column));
      }
    }
    return rest;
  }

  private startRow(y: number): void {
    if (this.used === this.bits.length) {
      const larger = new Int32Array(Math.min(4 * this.used, (this.height + 1) * this.columns));
      larger.set(this.bits);
      this.bits = larger;
    }
    this.starts[y] = this.used;
    this.used += this.columns;
  }
}
