// Box arithmetic for every package. Null stands for no box.

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export const rightOf = (box: Box): number => box.x + box.width;

export const bottomOf = (box: Box): number => box.y + box.height;

export const areaOf = (size: Size | null): number => (size ? size.width * size.height : 0);

export function overlaps(a: Box | null, b: Box | null): boolean {
  return !!a && !!b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function intersection(a: Box | null, b: Box | null): Box | null {
  if (!a || !b || !overlaps(a, b)) return null;
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function union(a: Box, b: Box | null): Box;
export function union(a: Box | null, b: Box | null): Box | null;
export function union(a: Box | null, b: Box | null): Box | null {
  if (!a || !b) return a ?? b;
  if (contains(a, b)) return a;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function contains(outer: Box | null, inner: Box | null, slack = 0): boolean {
  if (!outer || !inner) return false;
  return (
    inner.x >= outer.x - slack &&
    inner.y >= outer.y - slack &&
    inner.x + inner.width <= outer.x + outer.width + slack &&
    inner.y + inner.height <= outer.y + outer.height + slack
  );
}

export const grow = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** From 0 for boxes that are apart to 1 for equal ones. */
export function fit(a: Box | null, b: Box | null): number {
  const shared = areaOf(intersection(a, b));
  return shared && shared / (areaOf(a) + areaOf(b) - shared);
}

/** The smallest box of whole pixels that holds it. */
export function inWholePixels(box: Box): Box {
  const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
  return { x, y, width: Math.ceil(rightOf(box)) - x, height: Math.ceil(bottomOf(box)) - y };
}

/** What is left of a box, in pieces, once the holes are cut out. */
export function withoutHoles(box: Box, [hole, ...others]: Box[]): Box[] {
  if (!hole) return [box];
  const cut = intersection(box, hole);
  const pieces = cut
    ? [
        { ...box, height: cut.y - box.y },
        { ...cut, x: box.x, width: cut.x - box.x },
        { ...cut, x: rightOf(cut), width: rightOf(box) - rightOf(cut) },
        { ...box, y: bottomOf(cut), height: bottomOf(box) - bottomOf(cut) },
      ]
    : [box];
  return pieces.filter((piece) => areaOf(piece) > 0).flatMap((piece) => withoutHoles(piece, others));
}

export const movedBy = (box: Box, x: number, y: number): Box => ({ ...box, x: box.x + x, y: box.y + y });
