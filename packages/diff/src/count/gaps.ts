// The areas that only one side has: the rows between two shifts, and the strip by which one side is wider.
import type { Shift } from '../align/shifts.ts';
import { areaOf, bottomOf, type Box, rightOf } from '../boxes.ts';
import { CELL, columnsFor } from '../cells.ts';
import type { SideName } from '../geometry.ts';
import { type Raster, sameCells } from '../raster.ts';
import type { Setting } from './layer.ts';

export interface Gap {
  side: SideName;
  /** In that side's own pixels. */
  box: Box;
  /** Those of the box's pixels that are not ignored. */
  pixels: number;
  /** The pixels of the same rows that were left out because they belong to a sidebar. */
  besideSidebar: number;
}

export function findGaps(setting: Setting): Gap[] {
  const { pair, alignment, ignored } = setting;
  const gaps: Gap[] = [];
  const add = (side: SideName, box: Box, besideSidebar = 0): void => {
    const pixels = areaOf(box) - ignored[side].countIn(box);
    if (pixels > 0) gaps.push({ side, box, pixels, besideSidebar });
  };
  const wider = pair.head.width > pair.base.width ? 'head' : 'base';
  const x = Math.min(pair.base.width, pair.head.width);
  alignment.shifts.forEach((upper, index) => {
    add(wider, {
      x,
      y: rowOn(wider, upper, upper.top),
      width: pair[wider].width - x,
      height: upper.bottom - upper.top,
    });
    const lower = alignment.shifts[index + 1];
    if (!lower || lower.offset === upper.offset) return;
    const side = lower.offset > upper.offset ? 'head' : 'base';
    const height = Math.abs(lower.offset - upper.offset);
    const rows = { x: 0, y: rowOn(side, upper, upper.bottom), width: pair[side].width, height };
    const box = withoutSidebars(setting, side, rows);
    const isLast = index + 2 === alignment.shifts.length;
    if (!(isLast && isSlack(pair[side], box, upper, lower))) add(side, box, areaOf(rows) - areaOf(box));
  });
  return gaps;
}

const rowOn = (side: SideName, shift: Shift, headY: number): number => (side === 'head' ? headY : headY - shift.offset);

function withoutSidebars({ pair, alignment }: Setting, side: SideName, rows: Box): Box {
  let [left, right] = [rows.x, rightOf(rows)];
  for (const sidebar of alignment.sidebars) {
    const bottom = rowOn(side, sidebar, sidebar.bottom);
    if (rows.y < rowOn(side, sidebar, sidebar.top) || rows.y >= bottom) continue;
    const [from, to] = [sidebar.firstColumn * CELL, sidebar.endColumn * CELL];
    const below = { x: from, y: bottom, width: to - from, height: bottomOf(rows) - bottom };
    if (!onlyStretches(pair[side], below)) continue;
    if (from === 0) left = to;
    else right = from;
  }
  return left < right ? { ...rows, x: left, width: right - left } : rows;
}

/** Whether something was inserted or removed there, as opposed to room alone. */
export const holdsContent = (raster: Raster, { box }: Gap): boolean =>
  box.height > 1 && !onlyStretches(raster, { ...box, y: box.y + 1, height: box.height - 1 });

/** Whether a box only repeats the row above it. */
function onlyStretches(raster: Raster, box: Box): boolean {
  for (let y = box.y; y < bottomOf(box); y++) {
    if (y === 0 || !sameCells(raster, y, raster, y - 1, box.x / CELL, columnsFor(rightOf(box)))) return false;
  }
  return true;
}

/** A page with room to spare keeps its height: blank rows near its end take up a shift, and are no change of their own. */
function isSlack(raster: Raster, box: Box, upper: Shift, lower: Shift): boolean {
  const takesUp = lower.offset * upper.offset >= 0 && Math.abs(lower.offset) < Math.abs(upper.offset);
  return takesUp && (lower.offset === 0 || lower.top === lower.bottom) && onlyStretches(raster, box);
}
