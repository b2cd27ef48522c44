import { CELL, columnsFor } from '../cells.ts';
import { bottomOf, type Box, rightOf, type Size } from '../geometry.ts';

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
  readonly rows: (Int32Array | undefined)[];
  private spare = new Int32Array(0);

  constructor({ width, height }: Size) {
    this.columns = columnsFor(width);
    this.rows = Array.from({ length: height });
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

  get(y: number, column: number): number {
    const row = y < this.rows.length ? this.rows[y] : undefined;
    return row && column < this.columns ? row[column]! : 0;
  }

  add(y: number, column: number, bits: number): void {
    if (bits !== 0) (this.rows[y] ??= this.newRow())[column]! |= bits;
  }

  /** How many of a box's pixels are in the set. */
  countIn(box: Box): number {
    let count = 0;
    for (let y = box.y; y < Math.min(bottomOf(box), this.rows.length); y++) {
      for (let column = box.x >> 5; this.rows[y] && column * CELL < rightOf(box); column++) {
        count += countBits(this.get(y, column) & bitsBetween(column, box.x, rightOf(box)));
      }
    }
    return count;
  }

  /** Visits the cells that hold any pixel, row by row. */
  forEach(visit: (y: number, column: number, bits: number) => void): void {
    for (let y = 0; y < this.rows.length; y++) {
      const row = this.rows[y];
      for (let column = 0; row && column < this.columns; column++)
        if (row[column] !== 0) visit(y, column, row[column]!);
    }
  }

  /** Rows are cut from larger blocks, because each block is a costly allocation. */
  private newRow(): Int32Array {
    if (this.spare.length === 0) this.spare = new Int32Array(this.columns * Math.min(128, this.rows.length));
    const row = this.spare.subarray(0, this.columns);
    this.spare = this.spare.subarray(this.columns);
    return row;
  }
}
