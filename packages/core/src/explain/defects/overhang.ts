import { bottomOf, type Box, rightOf } from '@difftool/diff';

export type Edge = 'left' | 'right' | 'top' | 'bottom';

export const EDGES: Edge[] = ['right', 'bottom', 'left', 'top'];

export const axisOf = (edge: Edge): 'x' | 'y' => (edge === 'left' || edge === 'right' ? 'x' : 'y');

/** How far a box reaches past one edge of another. */
export function overhang(inner: Box, outer: Box, edge: Edge): number {
  switch (edge) {
    case 'left':
      return outer.x - inner.x;
    case 'right':
      return rightOf(inner) - rightOf(outer);
    case 'top':
      return outer.y - inner.y;
    case 'bottom':
      return bottomOf(inner) - bottomOf(outer);
  }
}

/** A strip along an edge, from `from` to `to` pixels outside it. Negative distances lie inside. */
export function stripAlong(box: Box, edge: Edge, from: number, to: number): Box {
  const [start, end] = axisOf(edge) === 'x' ? [box.x, rightOf(box)] : [box.y, bottomOf(box)];
  const at = edge === 'left' || edge === 'top' ? start - to : end + from;
  return axisOf(edge) === 'x' ? { ...box, x: at, width: to - from } : { ...box, y: at, height: to - from };
}
