// The three views of an excerpt, and how one is put on the canvas.
import {
  averageOf,
  type Box,
  markAt,
  type MarkPainter,
  PALETTE,
  type Raster,
  type RowSpan,
  type SideName,
} from '../../index.ts';
import { blend, type Canvas, pixelOf } from './canvas.ts';
import type { Excerpt } from './excerpts.ts';

/** Fills `line` with row `y` of an excerpt's box, in diff.png's coordinates. */
export type View = (y: number, line: Int32Array) => void;

const WHITE = pixelOf(0xffffff);
const HATCH = [pixelOf(0xe4e7eb), pixelOf(0xcbd0d6)] as const;
const MARK_PIXELS = Int32Array.from(PALETTE, pixelOf);

/** Stripes stand where a side has no pixels. */
function hatch(line: Int32Array, from: number, y: number): void {
  for (let x = from; x < line.length; x++) line[x] = HATCH[((x + y) >> 3) & 1]!;
}

function layOnWhite(line: Int32Array): void {
  for (let x = 0; x < line.length; x++) line[x] = blend(WHITE, line[x]!, line[x]! >>> 24);
}

function colourMarks(painted: Uint8Array, start: number, left: number, width: number, line: Int32Array): void {
  for (let x = 0; x < width; x++) line[x] = MARK_PIXELS[markAt(painted, start, left + x)]!;
}

export function sideView(raster: Raster, side: SideName, rows: readonly RowSpan[], box: Box): View {
  const spans = rows.filter(({ y, height }) => y < box.y + box.height && y + height > box.y);
  const width = Math.max(0, Math.min(box.width, raster.width - box.x));
  return (y, line) => {
    const span = spans.findLast((candidate) => candidate.y <= y)!;
    const start = span[`${side}Y`];
    if (start === null) return hatch(line, 0, y);
    raster.copyRow(start + y - span.y, box.x, box.x + width, line, 0);
    if (raster.cells.hasTranslucent) layOnWhite(line);
    return hatch(line, width, y);
  };
}

export function diffView(painter: MarkPainter, pageWidth: number, box: Box): View {
  const painted = painter.paint(box.y, box.height);
  const width = Math.min(box.width, pageWidth - box.x);
  return (y, line) => {
    colourMarks(painted, (y - box.y) * painter.stride, box.x, width, line);
    hatch(line, width, y);
  };
}

export const rowsOf = ({ box, scale }: Excerpt): number => Math.ceil(box.height / scale);

export function drawPanel(canvas: Canvas, left: number, top: number, excerpt: Excerpt, view: View): void {
  const { box, scale } = excerpt;
  const lines = Array.from({ length: Math.min(scale, 2) }, () => new Int32Array(box.width));
  for (let row = 0; row < rowsOf(excerpt); row++) {
    lines.forEach((line, index) => view(box.y + Math.min(box.height - 1, row * scale + index * (scale >> 1)), line));
    const at = (top + row) * canvas.width + left;
    if (scale === 1) canvas.pixels.set(lines[0]!, at);
    else shrink(lines[0]!, lines[1]!, scale, canvas.pixels, at);
  }
}

/** Averages four pixels of each square, which at half size is all of them. */
function shrink(upper: Int32Array, lower: Int32Array, scale: number, target: Int32Array, at: number): void {
  const half = scale >> 1;
  for (let x = 0; x < upper.length; x += scale) {
    target[at++] = averageOf(averageOf(upper[x]!, upper[x + half]!), averageOf(lower[x]!, lower[x + half]!));
  }
}
