import { movedBy, withoutHoles } from '@difftool/diff';
import type { CoveredArea } from '../model/covered.ts';
import type { Box, IgnoredArea, SideName } from '../model/summary.ts';

/** The masks and overlays of the two sides, matched by selector and then by order. */
export function coveredAreas(base: CoveredArea[], head: CoveredArea[]): IgnoredArea[] {
  const [onBase, onHead] = [base, head].map((covered) =>
    Map.groupBy(covered, ({ reason, selector }) => `${reason} ${selector}`),
  ) as [Map<string, CoveredArea[]>, Map<string, CoveredArea[]>];
  return [...new Set([...onBase.keys(), ...onHead.keys()])].flatMap((key) => {
    const [before = [], after = []] = [onBase.get(key), onHead.get(key)];
    return (before.length > after.length ? before : after).flatMap((_, position) =>
      piecesOf(before[position], after[position]),
    );
  });
}

/** What lies in front of a mask on either side is compared on both. */
function piecesOf(base: CoveredArea | undefined, head: CoveredArea | undefined): IgnoredArea[] {
  const { reason, selector } = (base ?? head)!;
  const [before, after] = [base, head].map((area) => {
    const holes = [base, head].flatMap(
      (other) =>
        (area && other?.holes?.map((hole) => movedBy(hole, area.box.x - other.box.x, area.box.y - other.box.y))) || [],
    );
    return area ? withoutHoles(area.box, holes) : [];
  }) as [Box[], Box[]];
  return (before.length > after.length ? before : after).map((_, at) => ({
    reason,
    selector,
    base: before[at] ?? null,
    head: after[at] ?? null,
  }));
}

/** An overlay is hidden, not painted over: what lies behind it counts. */
export const boxesLeftOut = (areas: IgnoredArea[], side: SideName): Box[] =>
  areas.flatMap((area) => (area.reason === 'overlay' ? [] : (area[side] ?? [])));

/** The pixels that boxes cover together, each counted once. */
export function areaCovered(boxes: Box[]): number {
  const edges = [...new Set(boxes.flatMap((box) => [box.y, box.y + box.height]))].sort((a, b) => a - b);
  const leftToRight = boxes.toSorted((a, b) => a.x - b.x);
  let area = 0;
  for (const [index, top] of edges.slice(0, -1).entries()) {
    let coveredTo = Number.NEGATIVE_INFINITY;
    for (const { x, y, width, height } of leftToRight) {
      if (y > top || y + height <= top || x + width <= coveredTo) continue;
      area += (x + width - Math.max(x, coveredTo)) * (edges[index + 1]! - top);
      coveredTo = x + width;
    }
  }
  return area;
}
