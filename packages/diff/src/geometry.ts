import { bottomOf, type Box } from './boxes.ts';

export type SideName = 'base' | 'head';

/** Rows that line up on the two sides. With `x` and `width`, a column that lines up otherwise than the rows it is in. */
export interface Band {
  baseY: number;
  headY: number;
  height: number;
  x?: number | undefined;
  width?: number | undefined;
}

/** Rows of diff.png, from `y` down, and where each side has them. A side that lacks them has null. */
export interface RowSpan {
  y: number;
  height: number;
  baseY: number | null;
  headY: number | null;
}

/** Lays both sides' rows out in one picture: before each band come the rows only base has, then those only head has. */
export function layOutRows(bands: readonly Band[], baseHeight: number, headHeight: number): RowSpan[] {
  const spans: RowSpan[] = [];
  const next = { y: 0, baseY: 0, headY: 0 };
  const add = (height: number, baseY: number | null, headY: number | null): void => {
    if (height <= 0) return;
    spans.push({ y: next.y, height, baseY, headY });
    next.y += height;
    if (baseY !== null) next.baseY += height;
    if (headY !== null) next.headY += height;
  };
  const end: Band = { baseY: baseHeight, headY: headHeight, height: 0 };
  for (const band of [...bands.filter(({ x }) => x === undefined), end]) {
    add(band.baseY - next.baseY, next.baseY, null);
    add(band.headY - next.headY, null, next.headY);
    add(band.height, band.baseY, band.headY);
  }
  return spans;
}

/** Where a box of one side lies in diff.png. */
export function place(rows: readonly RowSpan[], side: SideName, box: Box): Box {
  const rowOf = (y: number): number => {
    const span = rows.findLast((candidate) => (candidate[`${side}Y`] ?? Infinity) <= y)!;
    return span.y + y - span[`${side}Y`]!;
  };
  const y = rowOf(box.y);
  return { ...box, y, height: rowOf(bottomOf(box) - 1) + 1 - y };
}
