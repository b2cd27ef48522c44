// Columns at the left or right edge that stayed where they were while the rest of the page moved.
import { type RasterPair, sharedColumns } from '../raster.ts';
import type { Shift } from './shifts.ts';

export interface Sidebar extends Shift {
  firstColumn: number;
  endColumn: number;
}

/** Cells that must be seen to have stayed, in one column. */
const LEAST_EVIDENCE = 8;
/** How far down a blank column is followed in search of any. */
const HORIZON = 2000;

/** 1 for a cell that stayed with `stay`, -1 for one that moved with the page, 0 when it could be either or is neither. */
type Vote = (y: number, column: number) => number;

export function findSidebars(pair: RasterPair, shifts: Shift[]): Sidebar[] {
  if (shifts.length < 2) return [];
  const shiftOfRow = Array.from<Shift | undefined>({ length: pair.head.height });
  for (const shift of shifts) shiftOfRow.fill(shift, shift.top, shift.bottom);
  const fromLeft = Array.from({ length: sharedColumns(pair) }, (_, column) => column);
  const sidebars: Sidebar[] = [];
  for (const columns of [fromLeft, fromLeft.toReversed()]) {
    let covered = 0;
    for (const stay of shifts.slice(0, -1)) {
      if (stay.bottom < covered) continue;
      const end = Math.min(pair.head.height, pair.base.height + stay.offset);
      const sidebar = followEdge(voter(pair, stay, shiftOfRow), columns, stay, end);
      if (!sidebar || sidebars.some((other) => overlap(sidebar, other))) continue;
      sidebars.push(sidebar);
      covered = sidebar.bottom;
    }
  }
  return sidebars;
}

const overlap = (a: Sidebar, b: Sidebar): boolean =>
  a.top < b.bottom && b.top < a.bottom && a.firstColumn < b.endColumn && b.firstColumn < a.endColumn;

function voter({ base, head }: RasterPair, stay: Shift, shiftOfRow: (Shift | undefined)[]): Vote {
  const matches = (y: number, column: number, { offset, jitter }: Shift): boolean => {
    const id = head.id(y, column);
    return id === base.id(y - offset, column) || id === base.id(y - offset - jitter, column);
  };
  return (y, column) => {
    const shift = shiftOfRow[y];
    const stayed = Number(matches(y, column, stay));
    return stayed - (shift ? Number(matches(y, column, shift)) : 1);
  };
}

/** Walks in from an edge until a column is seen to have moved. */
function followEdge(vote: Vote, columns: number[], stay: Shift, end: number): Sidebar | undefined {
  const top = stay.bottom;
  let width = 0;
  let bottom = top;
  let firstMove = end;
  for (const [index, column] of columns.entries()) {
    const seen = followColumn(vote, column, top, end);
    if (seen.stayedUntil > top && seen.stayedUntil <= firstMove) {
      width = index + 1;
      bottom = Math.max(bottom, seen.stayedUntil);
    } else if (seen.firstMove < Math.max(bottom, top + LEAST_EVIDENCE)) break;
    else firstMove = Math.min(firstMove, seen.firstMove);
  }
  if (width === 0 || width === columns.length) return undefined;
  const own = columns.slice(0, width);
  while (bottom < end && own.every((column) => vote(bottom, column) >= 0)) bottom++;
  const firstColumn = Math.min(own[0]!, own.at(-1)!);
  return { ...stay, top, bottom, firstColumn, endColumn: firstColumn + width };
}

function followColumn(
  vote: Vote,
  column: number,
  top: number,
  end: number,
): { stayedUntil: number; firstMove: number } {
  const seen = { stayedUntil: top, firstMove: end };
  let stayed = 0;
  let moved = 0;
  let best = LEAST_EVIDENCE - 1;
  for (let y = top; y < Math.min(end, seen.stayedUntil + HORIZON) && stayed - moved > best - 64; y++) {
    const verdict = vote(y, column);
    if (verdict < 0 && moved++ === 0) seen.firstMove = y;
    // A few cells go the wrong way where the sidebar itself was edited.
    if (verdict > 0 && ++stayed - moved > best && moved * 8 <= stayed) {
      best = stayed - moved;
      seen.stayedUntil = y + 1;
    }
  }
  return seen;
}
