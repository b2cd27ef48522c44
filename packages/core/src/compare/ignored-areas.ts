import type { Shot } from '../model/shot.ts';
import type { Box, IgnoredArea, SideName } from '../model/summary.ts';

/** The masks and overlays of the two sides, matched by selector and then by order. */
export function coveredAreas(base: Shot, head: Shot): IgnoredArea[] {
  const bySelector = new Map<string, IgnoredArea[]>();
  for (const [side, shot] of [
    ['base', base],
    ['head', head],
  ] as const) {
    const placed = new Map<string, number>();
    for (const { reason, selector, box } of shot.covered) {
      const key = `${reason} ${selector}`;
      const areas = bySelector.get(key) ?? [];
      const position = placed.get(key) ?? 0;
      areas[position] = { reason, selector, base: null, head: null, ...areas[position], [side]: box };
      bySelector.set(key, areas);
      placed.set(key, position + 1);
    }
  }
  return [...bySelector.values()].flat();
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
