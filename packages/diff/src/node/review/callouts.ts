// Places on head that review.png points at, each with a sentence, ahead of the changes.
import { bottomOf, type Box, grow, intersection, place, rightOf, type RowSpan, type Size } from '../../index.ts';
import { type Canvas, GLYPH, pixelOf } from './canvas.ts';
import type { Excerpt } from './excerpts.ts';

export interface Callout {
  text: string;
  /** In head's own pixels. */
  box: Box;
}

const MOST_CALLOUTS = 3;
const CONTEXT = 48;
const MOST_ROWS = 280;
const LINE_WIDTH = 3;
export const CALLOUT_COLOUR = pixelOf(0xff5a4f);

/** The first few, but for those that an earlier one shows already. */
export function calloutExcerpts(
  callouts: Callout[],
  rows: readonly RowSpan[],
  page: Size,
  panelWidth: number,
): Excerpt[] {
  const excerpts: Excerpt[] = [];
  for (const { text, box: onHead } of callouts) {
    const marked = place(rows, 'head', onHead);
    const shownIn = excerpts.find(({ box }) => intersection(box, marked));
    shownIn?.marked?.push(marked);
    if (shownIn || excerpts.length === MOST_CALLOUTS) continue;
    const around = intersection(grow(marked, CONTEXT), { x: 0, y: 0, width: page.width, height: page.height })!;
    const scale = Math.ceil(marked.width / panelWidth);
    const width = panelWidth * scale;
    const x = Math.max(0, Math.min(Math.round((marked.x + rightOf(marked) - width) / 2), page.width - width));
    const box = {
      x,
      y: around.y,
      width,
      height: Math.min(around.height, MOST_ROWS * scale * (around.height > 2 * MOST_ROWS ? 1 : 2)),
    };
    excerpts.push({ box, scale, changes: [], caption: text, marked: [marked] });
  }
  return excerpts;
}

/** Frames the marked boxes in a panel that is drawn at `left` and `top`. */
export function drawMarks(canvas: Canvas, left: number, top: number, { box, scale, marked = [] }: Excerpt): void {
  const panel = { x: left, y: top, width: Math.floor(box.width / scale), height: Math.floor(box.height / scale) };
  for (const mark of marked) {
    const [x, y] = [left + Math.round((mark.x - box.x) / scale), top + Math.round((mark.y - box.y) / scale)];
    const size = { width: Math.round(mark.width / scale), height: Math.round(mark.height / scale) };
    // Far enough out to leave the letters free.
    const frame = intersection(grow({ x, y, ...size }, 3 * LINE_WIDTH), panel);
    if (!frame) continue;
    const edges = [
      { ...frame, height: LINE_WIDTH },
      { ...frame, y: bottomOf(frame) - LINE_WIDTH, height: LINE_WIDTH },
      { ...frame, width: LINE_WIDTH },
      { ...frame, x: rightOf(frame) - LINE_WIDTH, width: LINE_WIDTH },
    ];
    const fill = (boxes: Box[], pixel: number): void => {
      for (const edge of boxes.flatMap((each) => intersection(each, panel) ?? [])) canvas.fill(edge, pixel);
    };
    // A white rim keeps the frame visible on a page of its own colour.
    fill(
      edges.map((edge) => grow(edge, 1)),
      pixelOf(0xffffff),
    );
    fill(edges, CALLOUT_COLOUR);
  }
}

/** A sentence in as many lines as it needs. */
export function wrapped(text: string, width: number): string[] {
  const letters = Math.floor(width / GLYPH.width);
  return text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, 'gu')) ?? [];
}
