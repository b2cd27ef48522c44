import { areaOf, type Box, contains, grow, union } from './boxes.ts';
import type { Layer } from './count/layer.ts';
import type { PixelSet } from './count/pixel-set.ts';
import type { Tally } from './count/tally.ts';
import { detailOf } from './detail.ts';
import { fingerprintOf } from './fingerprint.ts';
import { place, type RowSpan, type SideName } from './geometry.ts';
import type { RasterPair } from './raster.ts';
import { findRegions } from './regions.ts';

export interface Change {
  kind: 'changed' | 'faint' | 'inserted' | 'removed';
  base: Box | null;
  head: Box | null;
  /** Its place in diff.png. */
  area: Box;
  pixels: number;
  fingerprint: string;
  /** In a large change: the part to show first, counted from its top left. */
  detail?: Box;
}

type Draft = Omit<Change, 'fingerprint'>;

/** The pixels to mark in one stretch of rows that line up. */
export interface Marked {
  overlay: Layer['overlay'];
  changed: PixelSet;
  faint: PixelSet;
}

const MOST_OF_A_KIND = 40;

/** Top to bottom. */
export function listChanges(
  pair: RasterPair,
  marked: Marked[],
  gaps: Tally['gaps'],
  rows: RowSpan[],
  ignore: Record<SideName, readonly Box[]>,
): Change[] {
  const regionsOf = (kind: 'changed' | 'faint'): Draft[] =>
    marked.flatMap((layer) =>
      findRegions(layer[kind]).map(({ box, pixels }) => {
        const head = { ...box, y: box.y + layer.overlay.headY };
        return {
          kind,
          base: { ...box, y: box.y + layer.overlay.baseY },
          head,
          area: place(rows, 'head', head),
          pixels,
        };
      }),
    );
  const oneSided = gaps.map(({ side, box, pixels }): Draft => {
    const kind = side === 'head' ? 'inserted' : 'removed';
    return { kind, base: null, head: null, [side]: box, area: place(rows, side, box), pixels };
  });
  const changed = bounded(regionsOf('changed'));
  // The soft rim of something that changed is part of that change.
  const faint = regionsOf('faint').filter(({ area }) => !changed.some((other) => contains(grow(other.area, 2), area)));
  const others = [faint, ...['inserted', 'removed'].map((kind) => oneSided.filter((gap) => gap.kind === kind))];
  return [...changed, ...others.flatMap(bounded)]
    .sort(inReadingOrder)
    .map((change) => ({ ...change, fingerprint: fingerprintOf(pair, change, ignore), detail: detailOf(pair, change) }));
}

const inReadingOrder = (a: Draft, b: Draft): number => a.area.y - b.area.y || a.area.x - b.area.x;

/** Joins the neighbours that take in the least unchanged area, until the list is short enough to read. */
function bounded(changes: Draft[]): Draft[] {
  changes.sort(inReadingOrder);
  while (changes.length > MOST_OF_A_KIND) {
    const wastes = changes.slice(1).map(({ area }, index) => {
      const above = changes[index]!.area;
      return { index: index + 1, waste: areaOf(union(above, area)) - areaOf(above) - areaOf(area) };
    });
    const joins = Math.min(changes.length - MOST_OF_A_KIND, Math.ceil(changes.length / 4));
    const cheapest = wastes.sort((a, b) => a.waste - b.waste).slice(0, joins);
    const joinsAbove = new Set(cheapest.map(({ index }) => index));
    const fewer: Draft[] = [];
    changes.forEach((change, index) => fewer.push(joinsAbove.has(index) ? join(fewer.pop()!, change) : change));
    changes = fewer;
  }
  return changes;
}

const join = (a: Draft, b: Draft): Draft => ({
  kind: a.kind,
  base: a.base && b.base && union(a.base, b.base),
  head: a.head && b.head && union(a.head, b.head),
  area: union(a.area, b.area),
  pixels: a.pixels + b.pixels,
});
