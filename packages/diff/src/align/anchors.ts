// Anchors are rows that can be recognised on both sides. Everything else about a shift is worked out between them.
import { CELL, type CellStore, mix, startOf } from '../cells.ts';
import { type Raster, type RasterPair, sameCells, sharedColumns } from '../raster.ts';

export interface Anchor {
  baseY: number;
  headY: number;
}

/** What of a cell is compared when looking for shifts. */
type CellKey = (id: number) => number;

export interface Anchoring {
  /** Top to bottom on both sides. */
  anchors: Anchor[];
  /** The content moved over a gradient or a pattern that stayed, so only its outlines match. */
  overBackdrop: boolean;
}

interface Search {
  pair: RasterPair;
  /** Rows that are equal from the top down, and from the bottom up. */
  top: number;
  bottom: number;
}

type Columns = [first: number, end: number];

/** A strip this many cells wide fits in the main column of a page, clear of its sidebars. */
const STRIP = 8;
/** A step above this is an outline; gradients and background patterns stay below it. */
export const OUTLINE_LEVELS = 48;

const exactly: CellKey = (id) => id;

export function findAnchors(pair: RasterPair): Anchoring {
  const search = trimEqualRows(pair);
  const whole: Columns = [0, sharedColumns(pair)];
  const strip = busiestStrip(search);
  const inStrip = matchRows(search, strip, exactly);
  const exact = inStrip.anchors.concat(matchRows(search, whole, exactly).anchors);
  if (inStrip.anchors.length < inStrip.candidates / 2) {
    const outlined = matchRows(search, strip, outlines(pair.base.cells)).anchors;
    if (outlined.length > 2 * inStrip.anchors.length) {
      return { anchors: longestChain(exact.concat(outlined)), overBackdrop: true };
    }
  }
  return { anchors: longestChain(exact), overBackdrop: false };
}

function trimEqualRows(pair: RasterPair): Search {
  const { base, head } = pair;
  const columns = sharedColumns(pair);
  const rows = Math.min(base.height, head.height);
  let top = 0;
  while (top < rows && sameCells(base, top, head, top, 0, columns)) top++;
  let bottom = 0;
  while (top + bottom < rows && sameCells(base, base.height - 1 - bottom, head, head.height - 1 - bottom, 0, columns)) {
    bottom++;
  }
  return { pair, top, bottom };
}

/** The columns in which most differs position for position. */
function busiestStrip({ pair, top, bottom }: Search): Columns {
  const { base, head } = pair;
  const columns = sharedColumns(pair);
  const differing = new Int32Array(columns);
  for (let y = top + 1; y < Math.min(base.height, head.height) - bottom; y += 3) {
    for (let column = 0; column < columns; column++) {
      const id = head.id(y, column);
      if (id !== base.id(y, column) && id !== head.id(y - 1, column)) differing[column]!++;
    }
  }
  const width = Math.min(STRIP, Math.ceil(columns / 3));
  let best = { first: 0, sum: -1 };
  for (let first = 0; first + width <= columns; first++) {
    const sum = differing.subarray(first, first + width).reduce((a, b) => a + b);
    if (sum > best.sum) best = { first, sum };
  }
  return [best.first, best.first + width];
}

function outlines(cells: CellStore): CellKey {
  const known = new Int32Array(cells.size);
  return (id) => {
    if (known[id] === 0) {
      const page = cells.pageOf(id);
      let edges = 1;
      for (let x = 1, at = startOf(id); x < CELL; x++, at++) {
        if (Math.abs((page[at]! & 0xff00) - (page[at + 1]! & 0xff00)) > OUTLINE_LEVELS << 8) edges |= 1 << x;
      }
      known[id] = edges;
    }
    return known[id]!;
  };
}

/** Pairs off, in order, the landmarks that both sides have equally often. */
function matchRows(search: Search, columns: Columns, keyOf: CellKey): { anchors: Anchor[]; candidates: number } {
  const inBase = landmarks(search.pair.base, search, columns, keyOf);
  const anchors: Anchor[] = [];
  let candidates = 0;
  for (const [key, headRows] of landmarks(search.pair.head, search, columns, keyOf)) {
    candidates += headRows.length;
    const baseRows = inBase.get(key);
    if (baseRows?.length !== headRows.length) continue;
    for (let i = 0; i < headRows.length; i++) anchors.push({ baseY: baseRows[i]!, headY: headRows[i]! });
  }
  return { anchors, candidates };
}

/** The rows that differ from the one above, by a hash of the four rows around them. */
function landmarks(
  raster: Raster,
  { top, bottom }: Search,
  [first, end]: Columns,
  keyOf: CellKey,
): Map<number, number[]> {
  const from = Math.max(0, top - 1);
  const keys = new Int32Array(Math.min(raster.height, raster.height - bottom + 2) - from);
  for (let i = 0; i < keys.length; i++) {
    const row = (from + i) * raster.columns;
    let key = 1;
    for (let column = first; column < end; column++) key = mix(key, keyOf(raster.ids[row + column]!));
    keys[i] = key;
  }
  const found = new Map<number, number[]>();
  for (let i = 1; i + 2 < keys.length; i++) {
    if (keys[i] === keys[i - 1]) continue;
    const key = mix(mix(mix(mix(1, keys[i - 1]!), keys[i]!), keys[i + 1]!), keys[i + 2]!);
    const rows = found.get(key);
    if (rows) rows.push(from + i);
    else found.set(key, [from + i]);
  }
  return found;
}

/** Of two anchors on one row of head the lower in base comes first, so that a chain cannot take both. */
const downHead = (a: Anchor, b: Anchor): number => a.headY - b.headY || b.baseY - a.baseY;

/** The most anchors that run downwards on both sides: a longest increasing subsequence. */
function longestChain(anchors: Anchor[]): Anchor[] {
  anchors.sort(downHead);
  const ends: number[] = [];
  const before = new Int32Array(anchors.length);
  for (let index = 0; index < anchors.length; index++) {
    const { baseY } = anchors[index]!;
    let low = 0;
    for (let high = ends.length; low < high;) {
      const middle = (low + high) >> 1;
      if (anchors[ends[middle]!]!.baseY < baseY) low = middle + 1;
      else high = middle;
    }
    before[index] = low === 0 ? -1 : ends[low - 1]!;
    ends[low] = index;
  }
  const chain: Anchor[] = [];
  for (let index = ends.at(-1) ?? -1; index >= 0; index = before[index]!) chain.push(anchors[index]!);
  return chain.reverse();
}
