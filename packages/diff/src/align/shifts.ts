// From anchors to the stretches of rows that moved together.
import { pixelsApart } from '../count/cell-difference.ts';
import { type RasterPair, sharedColumns } from '../raster.ts';
import { type Anchoring, OUTLINE_LEVELS } from './anchors.ts';
import { isBetweenLines } from './between-lines.ts';
import type { Sidebar } from './sidebars.ts';

/** Head's rows from `top` up to `bottom`, which base has `offset` rows higher. */
export interface Shift {
  top: number;
  bottom: number;
  offset: number;
  /** 1 or -1 when some of the content moved by that much more, after a shift by a fraction of a pixel; else 0. */
  jitter: number;
}

/** A detour to another offset and back must explain a cell for every four that it opens up. */
const DETOUR_COST = 1 / 4;
const PRUNING_ROUNDS = 4;
/** The last anchors before a gap may be a sidebar's, so this many rows of each shift are open to question. */
const DOUBTFUL_ROWS = 300;
/** How far a gap is moved to get it out of a line of text. */
const TALLEST_LINE = 48;

/** The first shift starts at the top of both sides and the last ends at the bottom of both; either may be empty. */
export function findShifts(pair: RasterPair, { anchors, overBackdrop }: Anchoring): Shift[] {
  const { base, head } = pair;
  const mismatches = mismatchCounter(pair, overBackdrop);
  let runs = joinEqual([
    { top: 0, bottom: 0, offset: 0, jitter: 0 },
    ...anchors.map(({ baseY, headY }) => ({ top: headY, bottom: headY + 1, offset: headY - baseY, jitter: 0 })),
    { top: head.height, bottom: head.height, offset: head.height - base.height, jitter: 0 },
  ]);
  for (let round = 0; round < PRUNING_ROUNDS; round++) runs = joinEqual(dropStrays(pair, runs, mismatches));
  const shifts = joinJitter(runs);
  for (let i = 1; i < shifts.length; i++) meet(pair, shifts[i - 1]!, shifts[i]!, overBackdrop);
  return shifts;
}

/** A sidebar that stays put draws a gap down into the content, so it is placed again without one. Says whether any moved. */
export function moveGaps(pair: RasterPair, shifts: Shift[], sidebars: Sidebar[], overBackdrop: boolean): boolean {
  const moved = shifts.slice(1).filter((lower, index) => {
    const upper = shifts[index]!;
    const gap = upper.bottom;
    const beside = sidebars.filter(({ top, bottom }) => top <= gap && gap < bottom);
    if (beside.length > 0) meet(pair, upper, lower, overBackdrop, beside);
    return upper.bottom !== gap;
  });
  return moved.length > 0;
}

function joinEqual(runs: Shift[]): Shift[] {
  const joined: Shift[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last?.offset === run.offset) last.bottom = run.bottom;
    else joined.push(run);
  }
  return joined;
}

/** How many cells of a row of head differ from base at an offset. */
type Mismatches = (y: number, offset: number) => number;

const columnsBeside = (pair: RasterPair, sidebars: Sidebar[]): [first: number, end: number] => [
  sidebars.find((sidebar) => sidebar.firstColumn === 0)?.endColumn ?? 0,
  sidebars.find((sidebar) => sidebar.firstColumn > 0)?.firstColumn ?? sharedColumns(pair),
];

function mismatchCounter(pair: RasterPair, overBackdrop: boolean, leftOut: Sidebar[] = []): Mismatches {
  const { base, head } = pair;
  const [first, end] = columnsBeside(pair, leftOut);
  return (y, offset) => {
    let count = 0;
    for (let column = first; column < end; column++) {
      const one = base.id(y - offset, column);
      const other = head.id(y, column);
      if (one !== other && (!overBackdrop || pixelsApart(base.cells, one, other, OUTLINE_LEVELS) !== 0)) count++;
    }
    return count;
  };
}

/** Drops runs that match by chance, or that explain too little to be called a shift. */
function dropStrays(pair: RasterPair, runs: Shift[], mismatches: Mismatches): Shift[] {
  const kept: Shift[] = [];
  runs.forEach((run, index) => {
    const before = kept.at(-1);
    const after = runs[index + 1];
    if (!before || !after || isWorthDetour(pair, [before, run, after], mismatches)) kept.push(run);
  });
  return kept;
}

function isWorthDetour(pair: RasterPair, [before, run, after]: [Shift, Shift, Shift], mismatches: Mismatches): boolean {
  const direct = Math.abs(after.offset - before.offset);
  const detour = Math.abs(run.offset - before.offset) + Math.abs(after.offset - run.offset) - direct;
  // On a page with room to spare, all that moves is one such detour, and its rows are mostly blank.
  const isOnlyShift =
    before.top === 0 && before.offset === 0 && after.offset === 0 && after.bottom === pair.head.height;
  let owed = detour * (isOnlyShift ? 1 : sharedColumns(pair)) * DETOUR_COST;
  for (let y = run.top; y < run.bottom && owed > 0; y++) {
    const otherwise = Math.min(mismatches(y, before.offset), mismatches(y, after.offset));
    owed -= otherwise - mismatches(y, run.offset);
  }
  return owed <= 0;
}

/** Joins runs whose offsets go back and forth between two neighbours. A real band of one pixel steps only once. */
function joinJitter(runs: Shift[]): Shift[] {
  const joined = runs.slice(0, 1);
  for (let first = 1; first < runs.length;) {
    const offsets = runs.slice(first, first + 2).map(({ offset }) => offset);
    let end = first;
    while (end < runs.length && offsets.includes(runs[end]!.offset)) end++;
    // Where nothing else moved, a few things that each moved by a pixel are likelier than a shift of half a pixel.
    const fewest = offsets.includes(0) ? 12 : 3;
    if (end - first < fewest || Math.abs(offsets[0]! - offsets[1]!) !== 1) {
      joined.push(runs[first++]!);
      continue;
    }
    if (runs[end - 1]!.offset === 0) end--;
    const { offset, bottom } = runs[end - 1]!;
    const own = offsets.indexOf(offset);
    joined.push({ top: runs[first + own]!.top, bottom, offset, jitter: offsets[1 - own]! - offset });
    first = end;
  }
  return joinEqual(joined);
}

/** Extends two shifts towards each other, and leaves the gap between them where the fewest cells then differ. */
function meet(pair: RasterPair, upper: Shift, lower: Shift, overBackdrop: boolean, leftOut: Sidebar[] = []): void {
  const mismatches = mismatchCounter(pair, overBackdrop, leftOut);
  const cost = (y: number, { offset, jitter }: Shift): number => {
    const plain = mismatches(y, offset);
    return jitter === 0 || plain === 0 ? plain : Math.min(plain, mismatches(y, offset + jitter));
  };
  const inserted = Math.max(0, lower.offset - upper.offset);
  const from = Math.max(upper.top, upper.bottom - DOUBTFUL_ROWS);
  const to = Math.min(lower.bottom, lower.top + DOUBTFUL_ROWS);
  const places = [{ y: from, total: 0 }];
  for (let y = from, total = 0; y + inserted < to; y++) {
    total += cost(y, upper) - cost(y + inserted, lower);
    places.push({ y: y + 1, total });
  }
  // The lowest of equal places starts the gap at the new content and not in the margin above it.
  const cheapest = (among: typeof places): (typeof places)[number] =>
    among.reduce((a, b) => (b.total <= a.total ? b : a));
  const best = cheapest(places);

  // The side that lacks the rows is drawn parted at the gap, which must not go through its text.
  const columns = columnsBeside(pair, leftOut);
  const isClear = ({ y }: { y: number }): boolean =>
    inserted > 0 ? isBetweenLines(pair.base, y - upper.offset, columns) : isBetweenLines(pair.head, y, columns);
  const isExact =
    best.y === from || best.y + inserted >= to || cost(best.y - 1, upper) + cost(best.y + inserted, lower) === 0;
  const near = places.filter(
    ({ y, total }) => Math.abs(y - best.y) <= TALLEST_LINE && (!isExact || total === best.total),
  );
  const clear = isClear(best) ? [] : near.filter(isClear);
  const { y } = clear.length > 0 ? cheapest(clear) : best;
  upper.bottom = y;
  lower.top = y + inserted;
}
