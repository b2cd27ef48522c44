export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export type Side = 'base' | 'head';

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

export const rightOf = (box: Box): number => box.x + box.width;
export const bottomOf = (box: Box): number => box.y + box.height;
export const areaOf = (size: Size): number => size.width * size.height;

export function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, width: Math.max(rightOf(a), rightOf(b)) - x, height: Math.max(bottomOf(a), bottomOf(b)) - y };
}

export const grow = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const contains = (outer: Box, inner: Box): boolean =>
  outer.x <= inner.x && outer.y <= inner.y && rightOf(outer) >= rightOf(inner) && bottomOf(outer) >= bottomOf(inner);

/** Where a box of one side lies in diff.png. */
export function place(rows: readonly RowSpan[], side: Side, box: Box): Box {
  const rowOf = (y: number): number => {
    const span = rows.findLast((candidate) => (candidate[`${side}Y`] ?? Infinity) <= y)!;
    return span.y + y - span[`${side}Y`]!;
  };
  const y = rowOf(box.y);
  return { ...box, y, height: rowOf(bottomOf(box) - 1) + 1 - y };
}

export function intersection(a: Box, b: Box): Box | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const box = { x, y, width: Math.min(rightOf(a), rightOf(b)) - x, height: Math.min(bottomOf(a), bottomOf(b)) - y };
  return box.width > 0 && box.height > 0 ? box : undefined;
}
