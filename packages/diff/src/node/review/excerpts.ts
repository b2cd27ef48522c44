// Chooses the parts of a page that review.png shows.
import {
  bottomOf,
  type Box,
  CELL,
  type Change,
  type Comparison,
  contains,
  grow,
  intersection,
  type Raster,
  type RasterPair,
  rightOf,
  type Size,
  union,
} from '../../index.ts';

export interface Excerpt {
  /** In diff.png's coordinates. It may reach past the page's right edge. */
  box: Box;
  /** The page's pixels for each of the panel's, across and down. */
  scale: number;
  changes: Change[];
  /** Of a callout: its sentence, and the boxes to frame on head. */
  caption?: string;
  marked?: Box[];
}

export interface Selection {
  panelWidth: number;
  /** Top to bottom. */
  excerpts: Excerpt[];
}

const CONTEXT = 64;
const NARROWEST = 440;
/** Anything wider is scaled down. */
const WIDEST = 1000;
const FIRST_SCREEN = 800;
const MOST_EXCERPTS = 6;
/** In one panel. With three bytes a pixel, three panels of pure noise still make a file under 5 MiB. */
const MOST_PIXELS = 340_000;
const MOST_ROWS = 1200;

const scaleFor = (width: number): number => Math.ceil(width / WIDEST);

/** A lone panel has the room of three. */
export function firstScreen(page: Size, panels: 1 | 3): Selection {
  const scale = scaleFor(panels === 1 ? page.width / 2 : page.width);
  const panelWidth = Math.max(NARROWEST, Math.ceil(page.width / scale));
  const screen = Math.max(FIRST_SCREEN, Math.round(page.width * 0.625));
  const height = Math.min(page.height, screen, (scale * rowsFor(panelWidth) * 3) / panels);
  return { panelWidth, excerpts: [{ box: { x: 0, y: 0, width: panelWidth * scale, height }, scale, changes: [] }] };
}

const rowsFor = (panelWidth: number): number => Math.min(MOST_ROWS, Math.floor(MOST_PIXELS / panelWidth));

/** `leading` gives the excerpts to put first. The changes get the room that those leave. */
export function chooseExcerpts(page: Comparison, leading: (panelWidth: number) => Excerpt[] = () => []): Selection {
  const { changes } = page;
  if (changes.length === 0) return ledBy(leading, firstScreen(page, 3));
  const groups = groupChanges(page).slice(0, MOST_EXCERPTS);
  const widest = Math.max(...groups.map(({ box }) => box.width));
  const panelWidth = Math.max(NARROWEST, Math.ceil(widest / scaleFor(widest)));
  const excerpts: Excerpt[] = [];
  const first = leading(panelWidth);
  let rowsLeft = first.reduce((left, { box, scale }) => left - Math.ceil(box.height / scale), rowsFor(panelWidth));
  for (const [index, group] of groups.entries()) {
    const scale = Math.ceil(group.box.width / panelWidth);
    // A tall change leaves room for the next ones.
    const share = index === groups.length - 1 ? rowsLeft : Math.max(Math.floor(rowsLeft / 2), 3 * CONTEXT);
    const height = Math.min(group.box.height, scale * Math.min(share, rowsLeft));
    if (height < Math.min(group.box.height, 2 * CONTEXT)) break;
    rowsLeft -= Math.ceil(height / scale);
    const width = panelWidth * scale;
    const x = Math.max(0, Math.min(Math.round((group.box.x + rightOf(group.box) - width) / 2), page.width - width));
    const box = { x, y: group.box.y, width, height };
    const shown = changes.filter(({ area }) => intersection(area, box));
    const callout = first.find((excerpt) => shown.every(({ area }) => contains(excerpt.box, area)));
    if (callout) callout.changes.push(...shown);
    else excerpts.push({ box, scale, changes: shown });
  }
  return { panelWidth, excerpts: [...first, ...excerpts.sort((a, b) => a.box.y - b.box.y)] };
}

/** Callouts take the place of the first screen. */
export function ledBy(leading: (panelWidth: number) => Excerpt[], { panelWidth, excerpts }: Selection): Selection {
  const first = leading(panelWidth);
  return { panelWidth, excerpts: first.length > 0 ? first : excerpts };
}

/** The weightiest changes first, each with its surroundings and with the lesser changes that lie in them. */
function groupChanges(page: Comparison): { box: Box }[] {
  const weight = ({ kind, pixels }: Change): number => (kind === 'faint' ? -1 / pixels : pixels);
  const groups: { box: Box }[] = [];
  for (const change of page.changes.toSorted((a, b) => weight(b) - weight(a))) {
    const area = focusOf(page.pair, change);
    const start = { ...area, height: Math.min(area.height, 2 * FIRST_SCREEN) };
    const box = intersection(grow(start, CONTEXT), { x: 0, y: 0, width: page.width, height: page.height })!;
    const near = groups.find((group) => {
      const both = union(group.box, box);
      const sharesRows = box.y < bottomOf(group.box) && group.box.y < bottomOf(box);
      const staysSmall = both.height <= Math.max(group.box.height, 6 * CONTEXT) && box.y >= group.box.y - 2 * CONTEXT;
      return sharesRows && staysSmall && scaleFor(both.width) === scaleFor(group.box.width);
    });
    if (near) near.box = union(near.box, box);
    else groups.push({ box });
  }
  return groups;
}

/** The strip by which one side is wider is as tall as the page, and blank but for the element that reaches furthest. */
function whatSticksOut(raster: Raster, strip: Box, area: Box): Box {
  const rows = Array.from({ length: strip.height }, (_, row) => row);
  for (let column = raster.columns - 1; (column + 1) * CELL > strip.x; column--) {
    const counts = new Map<number, number>();
    const ids = rows.map((row) => raster.id(strip.y + row, column));
    for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
    const [blank] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
    const [first, last] = [ids.findIndex((id) => id !== blank), ids.findLastIndex((id) => id !== blank)];
    const x = Math.max(0, area.x - NARROWEST);
    if (first >= 0) return { x, y: area.y + first, width: rightOf(area) - x, height: last + 1 - first };
  }
  return area;
}

/** A band is as wide as the page, but what is worth showing of it is the columns with something in them. */
function focusOf(pair: RasterPair, { base, head, area }: Change): Box {
  if (base && head) return area;
  const [raster, box] = head ? [pair.head, head] : [pair.base, base!];
  if (box.x > 0 && box.height > box.width) return whatSticksOut(raster, box, area);
  const hasContent = (column: number): boolean => {
    for (let y = box.y + 1; y < bottomOf(box); y++) if (raster.id(y, column) !== raster.id(box.y, column)) return true;
    return false;
  };
  const columns = Array.from({ length: raster.columns }, (_, column) => column).filter(
    (column) => (column + 1) * CELL > box.x && column * CELL < rightOf(box) && hasContent(column),
  );
  if (columns.length === 0) return area;
  return intersection(area, { ...area, x: columns[0]! * CELL, width: (columns.at(-1)! + 1 - columns[0]!) * CELL })!;
}
