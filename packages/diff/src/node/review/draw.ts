// review.png: labelled panels side by side, with a row of them for each excerpt.
import {
  type Change,
  type Comparison,
  Mark,
  type MarkPainter,
  PALETTE,
  type Raster,
  type SideName,
} from '../../index.ts';
import { type Callout, CALLOUT_COLOUR, calloutExcerpts, drawMarks, wrapped } from './callouts.ts';
import { Canvas, GLYPH, pixelOf } from './canvas.ts';
import { chooseExcerpts, type Excerpt, firstScreen, ledBy, type Selection } from './excerpts.ts';
import { diffView, drawPanel, rowsOf, sideView, type View } from './panels.ts';

const GUTTER = 12;
const TEXT_ROW = GLYPH.height + 12;
const FRAME = pixelOf(0x24292f);
const TITLE = pixelOf(0xffffff);
const CAPTION = pixelOf(0xc4ccd4);
const KINDS = ['changed', 'inserted', 'removed', 'faint'] as const;
const NAMES = { base: 'Base', head: 'Head' };

interface Column {
  title: string;
  isHead?: boolean;
  view(excerpt: Excerpt): View;
}

export function drawReview(
  comparison: Comparison,
  painter: MarkPainter,
  callouts: Callout[] = [],
): Promise<Uint8Array> {
  const { pair, rows, changes, width } = comparison;
  const ofSide = (side: SideName): Column => ({
    title: `${NAMES[side]} ${pair[side].width}x${pair[side].height}`,
    isHead: side === 'head',
    view: ({ box }) => sideView(pair[side], side, rows, box),
  });
  const diff: Column = { title: `Diff: ${verdictOf(comparison)}`, view: ({ box }) => diffView(painter, width, box) };
  const selection = chooseExcerpts(comparison, (panelWidth) => calloutExcerpts(callouts, rows, comparison, panelWidth));
  return drawSheet([ofSide('base'), ofSide('head'), diff], selection, changes);
}

export function drawOneSide(raster: Raster, side: SideName, callouts: Callout[] = []): Promise<Uint8Array> {
  const rows = [{ y: 0, height: raster.height, baseY: 0, headY: 0 }];
  const title = `${NAMES[side]} only ${raster.width}x${raster.height}`;
  const selection = ledBy((panelWidth) => calloutExcerpts(callouts, rows, raster, panelWidth), firstScreen(raster, 1));
  return drawSheet([{ title, isHead: true, view: ({ box }) => sideView(raster, side, rows, box) }], selection, []);
}

const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

function verdictOf({ changes, diffPixels }: Comparison): string {
  if (changes.length === 0) return 'no changes';
  return diffPixels === 0 ? counted(changes.length, 'faint change') : counted(diffPixels, 'pixel');
}

async function drawSheet(
  columns: Column[],
  { panelWidth, excerpts }: Selection,
  changes: Change[],
): Promise<Uint8Array> {
  const captionRow = changes.length > 0 ? TEXT_ROW : 0;
  const leftOf = (column: number): number => GUTTER + column * (panelWidth + GUTTER);
  const linesOf = (excerpt: Excerpt): string[] =>
    excerpt.caption
      ? wrapped(excerpt.caption, leftOf(columns.length) - 2 * GUTTER)
      : captionRow
        ? [captionOf(excerpt)]
        : [];
  const height = excerpts.reduce(
    (sum, excerpt) => sum + rowsOf(excerpt) + linesOf(excerpt).length * TEXT_ROW,
    TEXT_ROW + (captionRow || GUTTER),
  );
  const canvas = await Canvas.create({ width: leftOf(columns.length), height }, FRAME);
  columns.forEach(({ title }, column) => canvas.write(title, leftOf(column), 8, TITLE));
  let top = TEXT_ROW;
  for (const excerpt of excerpts) {
    for (const line of linesOf(excerpt)) {
      canvas.write(line, GUTTER, top + 8, excerpt.caption ? CALLOUT_COLOUR : CAPTION);
      top += TEXT_ROW;
    }
    for (const [index, column] of columns.entries()) {
      drawPanel(canvas, leftOf(index), top, excerpt, column.view(excerpt));
      if (column.isHead) drawMarks(canvas, leftOf(index), top, excerpt);
    }
    top += rowsOf(excerpt);
  }
  if (captionRow) drawLegend(canvas, top + 6, changes, excerpts);
  return canvas.toPng();
}

function captionOf({ changes, box, scale }: Excerpt): string {
  const first = changes[0]!;
  const { x, y } = (first.head ?? first.base)!;
  const kinds = KINDS.filter((kind) => changes.some((change) => change.kind === kind));
  const goesOn = changes.some(({ area }) => area.y + area.height > box.y + box.height);
  const extras = [scale > 1 && `scale 1:${scale}`, goesOn && 'continues below'].filter(Boolean);
  return [`${kinds.join(', ')} at x ${x}, y ${y}`, ...extras].join(', ');
}

function drawLegend(canvas: Canvas, y: number, changes: Change[], excerpts: Excerpt[]): void {
  let x = GUTTER;
  for (const kind of KINDS.filter((name) => changes.some((change) => change.kind === name))) {
    canvas.fill({ x, y: y + 3, width: 18, height: 18 }, pixelOf(PALETTE[Mark[kind]]!));
    x = canvas.write(`${kind}  `, x + 26, y, CAPTION);
  }
  const unseen = changes.length - new Set(excerpts.flatMap((excerpt) => excerpt.changes)).size;
  if (unseen > 0) canvas.write(`+${counted(unseen, 'more change')} in diff.png`, x, y, TITLE);
}
