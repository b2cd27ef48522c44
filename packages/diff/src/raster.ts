import type { Box, Size } from './boxes.ts';
import { CELL, type CellStore, columnsFor, startOf } from './cells.ts';

/** An image as a grid of cell ids. Pixels past the right edge are zero. */
export class Raster {
  readonly cells: CellStore;
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly ids: Int32Array;

  constructor(cells: CellStore, { width, height }: Size) {
    this.cells = cells;
    this.width = width;
    this.height = height;
    this.columns = columnsFor(width);
    this.ids = new Int32Array(this.columns * height);
  }

  /** The cell at a row and column, or -1 above or below the image. */
  id(y: number, column: number): number {
    return y >= 0 && y < this.height ? this.ids[y * this.columns + column]! : -1;
  }

  /** Stores a row from `width` pixels that start at `start`. */
  setRow(y: number, pixels: Int32Array, start = 0): void {
    const { draft } = this.cells;
    for (let column = 0; column < this.columns; column++) {
      for (let x = column * CELL, i = 0; i < CELL; x++, i++) draft[i] = x < this.width ? pixels[start + x]! : 0;
      this.ids[y * this.columns + column] = this.cells.addWithAlpha(Math.min(CELL, this.width - column * CELL));
    }
  }

  /** Copies the pixels of row `y` from `left` up to `right` into `target` at `at`. */
  copyRow(y: number, left: number, right: number, target: Int32Array, at: number): void {
    for (let x = left; x < right;) {
      const id = this.ids[y * this.columns + (x >>> 5)]!;
      const page = this.cells.pageOf(id);
      const end = Math.min(right, (x | (CELL - 1)) + 1);
      for (let from = startOf(id) + (x & (CELL - 1)); x < end; x++) target[at++] = page[from++]!;
    }
  }

  /** The RGBA bytes of a box that lies inside the image. */
  rgba({ x, y, width, height }: Box): Uint8Array<ArrayBuffer> {
    const pixels = new Int32Array(width * height);
    for (let row = 0; row < height; row++) this.copyRow(y + row, x, x + width, pixels, row * width);
    return new Uint8Array(pixels.buffer);
  }
}

/** Two images that share one store of cells. */
export interface RasterPair {
  base: Raster;
  head: Raster;
}

/** Whether two rows hold the same cells in the columns from `first` up to `end`. */
export function sameCells(a: Raster, aY: number, b: Raster, bY: number, first: number, end: number): boolean {
  const aRow = aY * a.columns;
  const bRow = bY * b.columns;
  for (let column = first; column < end; column++) if (a.ids[aRow + column] !== b.ids[bRow + column]) return false;
  return true;
}

export const sharedColumns = ({ base, head }: RasterPair): number => Math.min(base.columns, head.columns);
