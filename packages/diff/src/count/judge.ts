// Gives pixelmatch only the cells that differ, with the margin that makes its answer the one it gives for the whole image.
import type { Size } from '../boxes.ts';
import { CELL, columnsFor, isOpaque } from '../cells.ts';
import { type Raster, type RasterPair, sameCells } from '../raster.ts';
import { Scratch } from './cell-difference.ts';
import { translucentJudge } from './translucent.ts';

/** Rows of the two sides laid on each other. Its own rows count from 0. */
export interface Overlay extends Size {
  baseY: number;
  headY: number;
}

export interface Question {
  /** Which pixels of a cell that differs are asked about. */
  wanted(y: number, column: number): number;
  /** Receives those of them that pixelmatch counts. */
  counted(y: number, column: number, bits: number): void;
  isSettled?(): boolean;
}

/** How far pixelmatch's test for anti-aliasing looks. */
const MARGIN = 2;
/** Rows that are judged together: few enough to stay in the processor's cache. */
const SLAB = 128;
/** Below every distance, so that only the test for anti-aliasing decides. */
const NO_THRESHOLD = -1;

const window = new Scratch((CELL + 2 * MARGIN) * (SLAB + 2 * MARGIN));

export class Judge {
  private readonly base: Raster;
  private readonly head: Raster;
  private readonly overlay: Overlay;
  private readonly threshold: number;
  private readonly differsTranslucent: ReturnType<typeof translucentJudge>;
  private readonly wanted = new Int32Array(SLAB);
  private readonly answers = new Int32Array(SLAB);
  private readonly repeats = new Uint8Array(SLAB);

  constructor({ base, head }: RasterPair, overlay: Overlay, threshold: number) {
    this.base = base;
    this.head = head;
    this.overlay = overlay;
    this.threshold = threshold;
    this.differsTranslucent = translucentJudge(threshold);
  }

  ask(question: Question): void {
    const { width, height } = this.overlay;
    for (let top = 0; top < height && !question.isSettled?.(); top += SLAB) {
      const rows = Math.min(SLAB, height - top);
      if (this.isSame(top, rows)) continue;
      for (let column = 0; column * CELL < width; column++) {
        if (this.gather(question, top, rows, column)) this.answer(question, top, rows, column);
      }
    }
  }

  private isSame(top: number, rows: number): boolean {
    const { base, head, overlay } = this;
    const columns = columnsFor(overlay.width);
    for (let y = top; y < top + rows; y++)
      if (!sameCells(base, overlay.baseY + y, head, overlay.headY + y, 0, columns)) return false;
    return true;
  }

  private gather(question: Question, top: number, rows: number, column: number): boolean {
    const { base, head, overlay, wanted } = this;
    let baseAt = (overlay.baseY + top) * base.columns + column;
    let headAt = (overlay.headY + top) * head.columns + column;
    let any = 0;
    for (let i = 0; i < rows; i++, baseAt += base.columns, headAt += head.columns) {
      any |= wanted[i] = base.ids[baseAt] === head.ids[headAt] ? 0 : question.wanted(top + i, column);
    }
    return any !== 0;
  }

  private answer(question: Question, top: number, rows: number, column: number): void {
    const { wanted, answers, repeats } = this;
    for (let i = 0; i < rows; i++) {
      repeats[i] = Number(i > 0 && wanted[i] !== 0 && wanted[i - 1] !== 0 && this.repeatsAbove(top + i, column));
    }
    for (let first = 0; first < rows; first++) {
      if (wanted[first] === 0 || repeats[first]) continue;
      let last = first;
      for (let i = first + 1; i < rows && i <= last + MARGIN; i++) if (wanted[i] !== 0 && !repeats[i]) last = i;
      this.judgeRun(top, first, last + 1, column);
      first = last;
    }
    for (let i = 0; i < rows; i++) {
      if (repeats[i]) answers[i] = answers[i - 1]!;
      const bits = answers[i]! & wanted[i]!;
      if (bits !== 0) question.counted(top + i, column, bits);
    }
  }

  /** Whether a cell has the same surroundings as the one above it, and so the same answer. */
  private repeatsAbove(y: number, column: number): boolean {
    const { base, head, overlay } = this;
    if (y <= MARGIN || y + MARGIN >= overlay.height || base.cells.hasTranslucent) return false;
    return isSteady(base, overlay.baseY + y, column) && isSteady(head, overlay.headY + y, column);
  }

  /** Fills in `answers` from `first` up to `end`. */
  private judgeRun(top: number, first: number, end: number, column: number): void {
    const { base, head, overlay, answers } = this;
    const x = column * CELL;
    const left = Math.max(0, x - MARGIN);
    const right = Math.min(overlay.width, x + CELL + MARGIN);
    const from = Math.max(0, top + first - MARGIN);
    const to = Math.min(overlay.height, top + end + MARGIN);
    const width = right - left;
    for (let y = from; y < to; y++) {
      base.copyRow(overlay.baseY + y, left, right, window.base, (y - from) * width);
      head.copyRow(overlay.headY + y, left, right, window.head, (y - from) * width);
    }
    const count = Math.min(CELL, overlay.width - x);
    const start = (top - from) * width + x - left;
    const any = window.match(width, to - from, this.threshold, false);
    for (let i = first; i < end; i++) answers[i] = any ? window.counted(start + i * width, count) : 0;

    if (!base.cells.hasTranslucent) return;
    window.match(width, to - from, NO_THRESHOLD, false);
    for (let i = first; i < end; i++) {
      const index = (overlay.headY + top + i) * overlay.width + x;
      answers[i] = this.mendTranslucent(answers[i]!, start + i * width, count, index);
    }
  }

  private mendTranslucent(bits: number, start: number, count: number, index: number): number {
    const notAntiAliased = window.counted(start, count);
    for (let x = 0; x < count; x++) {
      const base = window.base[start + x]!;
      const head = window.head[start + x]!;
      if (isOpaque(base & head) || ((notAntiAliased >>> x) & 1) === 0) continue;
      bits = this.differsTranslucent(base, head, index + x) ? bits | (1 << x) : bits & ~(1 << x);
    }
    return bits;
  }
}

/** Whether a cell and its two neighbours are the same in all the rows that bear on row `y` or on the one above. */
function isSteady({ ids, columns }: Raster, y: number, column: number): boolean {
  const before = column > 0 ? 1 : 0;
  const after = column + 1 < columns ? 1 : 0;
  for (let at = (y - MARGIN) * columns + column; at <= (y + MARGIN) * columns + column; at += columns) {
    const up = at - columns;
    if (ids[at] !== ids[up] || ids[at - before] !== ids[up - before] || ids[at + after] !== ids[up + after])
      return false;
  }
  return true;
}
