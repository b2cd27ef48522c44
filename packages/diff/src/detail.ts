import type { Box } from './boxes.ts';
import { CELL } from './cells.ts';
import type { SideName } from './geometry.ts';
import type { Raster, RasterPair } from './raster.ts';

/** What a phone can show of a change at once. */
const VIEW = { width: 10 * CELL, height: 96 };
const MOST_ROWS = 2000;
/** Reading starts at the left, so an earlier place wins if it has this share of the most detail. */
const NEARLY = 0.7;

/**
 * Where to start looking in a change that is too large to see at once, counted from its top left: at its text or
 * pictures, not at an empty end of a bar. Undefined for a small change, and for a plain one.
 */
export function detailOf(pair: RasterPair, { base, head }: Record<SideName, Box | null>): Box | undefined {
  const box = head ?? base;
  if (!box || (box.width <= VIEW.width && box.height <= VIEW.height)) return undefined;
  const first = Math.floor(box.x / CELL);
  const columns = Array.from({ length: Math.ceil((box.x + box.width) / CELL) - first }, () => ({
    rows: 0,
    top: Infinity,
  }));
  columns.forEach((found, index) => {
    const column = first + index;
    for (let y = 0; y < Math.min(box.height, MOST_ROWS); y++) {
      if (base && head && pair.base.id(base.y + y, column) === pair.head.id(head.y + y, column)) continue;
      if (!(head && isBusy(pair.head, head.y + y, column)) && !(base && isBusy(pair.base, base.y + y, column)))
        continue;
      found.rows++;
      found.top = Math.min(found.top, y);
    }
  });

  const viewAt = (start: number): typeof columns => columns.slice(start, start + VIEW.width / CELL);
  const amounts = columns.map(({ rows }, start) =>
    rows > 0 ? viewAt(start).reduce((sum, next) => sum + next.rows, 0) : 0,
  );
  const most = Math.max(...amounts);
  if (most === 0) return undefined;
  const start = amounts.findIndex((amount) => amount >= most * NEARLY);
  const [x, y] = [Math.max(0, (first + start) * CELL - box.x), Math.min(...viewAt(start).map(({ top }) => top))];
  const width = (viewAt(start).findLastIndex(({ rows }) => rows > 0) + 1) * CELL;
  return { x, y, width: Math.min(width, box.width - x), height: Math.min(VIEW.height, box.height - y) };
}

/** A fill or an upright line repeats the cell above it, and a level line repeats its neighbour. */
function isBusy(raster: Raster, y: number, column: number): boolean {
  // The last cell is cut short by the picture's edge, and so is unlike its neighbour whatever it holds.
  if (y === 0 || column >= raster.columns - 1) return false;
  const id = raster.id(y, column);
  return id !== raster.id(y - 1, column) && id !== raster.id(y, column + 1) && id !== raster.id(y, column - 1);
}
