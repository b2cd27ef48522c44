// Paints diff.png: the page, faded, with what differs marked on it. A pixel is half a byte, an index into the palette.
import { bottomOf, type Box, grow, rightOf } from './boxes.ts';
import { CELL, type CellStore, columnsFor, isOpaque, startOf } from './cells.ts';
import type { Comparison } from './compare.ts';
import { bitsBetween, type PixelSet } from './count/pixel-set.ts';
import { place, type RowSpan, type SideName } from './geometry.ts';
import { Mark } from './palette.ts';

/** A cell is four integers of eight pixels each. */
const WORDS = CELL / 8;
const EVERY_PIXEL = 0x11111111;

/** A change of fewer pixels than this is easily missed, and gets a ring. */
const EASILY_SEEN = 600;
const RING = { distance: 12, thickness: 3 };

/** The outer edge of the ring that diff.png has round a slight change. Null for a change that gets none. */
export function ringAround(area: Box, pixels: number): Box | null {
  const isSlight = Math.min(area.width, area.height) <= 2 || (pixels < EASILY_SEEN && area.height < 100);
  return isSlight ? grow(area, RING.distance + RING.thickness) : null;
}

/** The faded page has four shades, most of them for the light colours that set a page's panels apart. */
const SHADES = Uint8Array.from({ length: 256 }, (_, light) => [248, 208, 112].filter((step) => light < step).length);

/** In a PNG the left pixel of a byte is its high half. */
const shiftOf = (x: number): number => ((x & 7) ^ 1) << 2;

/** From a bit for each of eight pixels to half a byte for each. */
const WIDENED = Int32Array.from({ length: 256 }, (_, bits) => {
  let wide = 0;
  for (let x = 0; x < 8; x++) if ((bits >> x) & 1) wide |= 0xf << shiftOf(x);
  return wide;
});

export class MarkPainter {
  /** The bytes from one painted row to the next. */
  readonly stride: number;
  private readonly comparison: Comparison;
  private readonly columns: number;
  private readonly shades: Int32Array;
  private readonly isShaded: Uint8Array;
  private readonly tints: { side: SideName; area: Box }[];
  private readonly rings: Box[];
  private words = new Int32Array(0);

  constructor(comparison: Comparison) {
    const { pair, gaps, rows, changes, width } = comparison;
    this.comparison = comparison;
    this.columns = columnsFor(width);
    this.stride = this.columns * WORDS * 4;
    this.shades = new Int32Array(pair.base.cells.size * WORDS);
    this.isShaded = new Uint8Array(pair.base.cells.size);
    this.tints = gaps.map(({ side, box }) => ({ side, area: place(rows, side, box) }));
    this.rings = changes.filter(({ area, pixels }) => ringAround(area, pixels)).map(({ area }) => area);
  }

  /** Paints rows of diff.png. The next call reuses the bytes. */
  paint(top: number, count: number): Uint8Array {
    const length = (count * this.stride) / 4;
    if (this.words.length < length) this.words = new Int32Array(length);
    const bottom = top + count;
    for (const span of this.comparison.rows) {
      const [from, to] = [Math.max(top, span.y), Math.min(bottom, span.y + span.height)];
      if (from >= to) continue;
      for (let y = from; y < to; y++) this.paintPage(y - top, rowIn(span, span.baseY, y), rowIn(span, span.headY, y));
    }
    for (const { side, area } of this.tints)
      this.tint(area, side === 'head' ? Mark.inserted : Mark.removed, top, bottom);
    for (const area of this.rings) this.ring(area, top, bottom);
    for (const { y, height, headY } of this.comparison.rows) {
      const [from, to] = [Math.max(top, y), Math.min(bottom, y + height)];
      if (from < to && headY !== null) this.paintChanges(from - top, headY + from - y, to - from);
    }
    return new Uint8Array(this.words.buffer, 0, 4 * length);
  }

  /** Head's picture, and base's where head has none. */
  private paintPage(row: number, baseY: number, headY: number): void {
    const { words, shades, isShaded, columns } = this;
    const { base, head } = this.comparison.pair;
    const inHead = headY < 0 ? 0 : head.columns;
    const inBase = baseY < 0 ? 0 : base.columns;
    for (let column = 0, at = row * columns * WORDS; column < columns; column++, at += WORDS) {
      let id = 0;
      if (column < inHead) id = head.ids[headY * inHead + column]!;
      else if (column < inBase) id = base.ids[baseY * inBase + column]!;
      if (isShaded[id] === 0) this.shade(base.cells, id);
      words[at] = shades[id * WORDS]!;
      words[at + 1] = shades[id * WORDS + 1]!;
      words[at + 2] = shades[id * WORDS + 2]!;
      words[at + 3] = shades[id * WORDS + 3]!;
    }
  }

  private shade(cells: CellStore, id: number): void {
    const page = cells.pageOf(id);
    for (let word = 0, at = startOf(id); word < WORDS; word++) {
      let shades = 0;
      for (let shift = 0; shift < 32; shift += 8, at += 2)
        shades |= ((shadeOf(page[at]!) << 4) | shadeOf(page[at + 1]!)) << shift;
      this.shades[id * WORDS + word] = shades;
    }
    this.isShaded[id] = 1;
  }

  private tint(area: Box, mark: number, top: number, bottom: number): void {
    for (let y = Math.max(top, area.y); y < Math.min(bottom, bottomOf(area)); y++) {
      this.fill(y - top, area.x, rightOf(area), mark, 3);
    }
  }

  /** A frame with round corners, a little way out from the area. */
  private ring(area: Box, top: number, bottom: number): void {
    const outer = RING.distance + RING.thickness;
    for (let y = Math.max(top, area.y - outer); y < Math.min(bottom, bottomOf(area) + outer); y++) {
      const away = Math.max(0, area.y - y - 0.5, y + 0.5 - bottomOf(area));
      const far = halfChord(outer, away);
      const near = halfChord(RING.distance, away);
      this.fill(y - top, area.x - far, away > RING.distance ? rightOf(area) : area.x - near, Mark.ring, 0);
      this.fill(y - top, rightOf(area) + near, rightOf(area) + far, Mark.ring, 0);
    }
  }

  private paintChanges(row: number, headY: number, count: number): void {
    for (const { overlay, changed, faint } of this.comparison.marked) {
      const end = Math.min(overlay.height, headY + count - overlay.headY);
      for (let y = Math.max(0, headY - overlay.headY); y < end; y++) {
        const target = row + overlay.headY + y - headY;
        if (faint.hasRow(y)) this.markRow(target, faint, y, Mark.faint);
        if (changed.hasRow(y)) this.markRow(target, changed, y, Mark.changed);
      }
    }
  }

  private markRow(row: number, set: PixelSet, y: number, mark: number): void {
    for (let column = 0; column < set.columns; column++) {
      const bits = set.get(y, column);
      if (bits !== 0) this.markCell(row, column, bits, mark, 0);
    }
  }

  private fill(row: number, left: number, right: number, mark: number, keep: number): void {
    for (let column = Math.max(0, left >> 5); column < Math.min(this.columns, columnsFor(right)); column++) {
      this.markCell(row, column, bitsBetween(column, left, right), mark, keep);
    }
  }

  /** Marks some pixels of a cell. `keep` says which bits of the shade underneath show through. */
  private markCell(row: number, column: number, bits: number, mark: number, keep: number): void {
    const { words } = this;
    for (let word = 0, at = (row * this.columns + column) * WORDS; word < WORDS; word++, at++) {
      const chosen = WIDENED[(bits >>> (8 * word)) & 0xff]!;
      const kept = ~chosen | Math.imul(keep, EVERY_PIXEL);
      words[at] = (words[at]! & kept) | (chosen & Math.imul(mark, EVERY_PIXEL));
    }
  }
}

const rowIn = (span: RowSpan, start: number | null, y: number): number => (start === null ? -1 : start + y - span.y);

const halfChord = (radius: number, away: number): number => Math.round(Math.sqrt(Math.max(0, radius ** 2 - away ** 2)));

function shadeOf(pixel: number): number {
  const light = ((pixel & 0xff) + ((pixel >> 7) & 0x1fe) + ((pixel >> 16) & 0xff)) >> 2;
  return SHADES[isOpaque(pixel) ? light : 255 - (((255 - light) * (pixel >>> 24)) >> 8)]!;
}

/** The mark of pixel `x` in a painted row that starts at `start`. */
export const markAt = (painted: Uint8Array, start: number, x: number): number =>
  (painted[start + (x >> 1)]! >> (x & 1 ? 0 : 4)) & 0xf;

/** Rows of diff.png with a byte for each pixel: an index into `PALETTE`. */
export function paintMarks(comparison: Comparison, top: number, count: number): Uint8Array {
  const { width } = comparison;
  const painter = new MarkPainter(comparison);
  const painted = painter.paint(top, count);
  const marks = new Uint8Array(width * count);
  for (let row = 0; row < count; row++) {
    for (let x = 0; x < width; x++) marks[row * width + x] = markAt(painted, row * painter.stride, x);
  }
  return marks;
}
