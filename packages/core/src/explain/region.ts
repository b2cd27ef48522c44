// Picks, out of everything that was edited, what accounts for one changed region.
import { areaOf, contains, fit } from '@difftool/diff';
import type { Box, Change } from '../model/summary.ts';
import type { Difference } from './differences.ts';
import { type Layout, movedFrom, offsetOf, resized } from './layout.ts';
import { pairsIn, reaches, type Region } from './lookup.ts';
import { type NodeMatch, nodeOf } from './match.ts';
import { coversContent, evidenceOf, hasBackdrop, isPicture } from './painting.ts';

export type ChangedRegion = Region & Pick<Change, 'pixels'>;

// Regions are drawn a little wider than the pixels that changed.
const SLACK = 8;
const STRAY_PIXELS = 32;

const fitOf = ({ base, head }: NodeMatch, region: Region): number =>
  Math.max(fit(base?.extent ?? null, region.base), fit(head?.extent ?? null, region.head));

const holds = ({ base, head }: NodeMatch, region: Region, slack: number): boolean =>
  (!region.base || contains(base?.box ?? null, region.base, slack)) &&
  (!region.head || contains(head?.box ?? null, region.head, slack));

/** The differences that paint in the region, those that fill it best first. */
export function paintedIn(pairs: NodeMatch[], region: Region): Record<'shows' | 'maybe', Difference[]> {
  const scores = { shows: new Map<Difference, number>(), maybe: new Map<Difference, number>() };
  for (const pair of pairs) {
    if (pair.own.length + pair.inherited.length === 0) continue;
    const touches = reaches(pair, region, 'shown');
    for (const difference of [...pair.own, ...pair.inherited]) {
      const evidence = touches || coversContent(difference) ? evidenceOf(difference, pair) : 'no';
      if (evidence !== 'no')
        scores[evidence].set(difference, (scores[evidence].get(difference) ?? 0) + fitOf(pair, region));
    }
  }
  const ranked = (found: Map<Difference, number>): Difference[] =>
    [...found].sort((a, b) => b[1] - a[1]).map(([key]) => key);
  return { shows: ranked(scores.shows), maybe: ranked(scores.maybe) };
}

/** Whether it draws something in the region that is not where lining up the two pictures would put it. */
function isDisplaced(pair: NodeMatch, region: Region): boolean {
  const { ink, decorated, style } = nodeOf(pair);
  if (!pair.base || !pair.head || !(ink || decorated) || !reaches(pair, region, 'shown')) return false;
  // A plain box looks the same inside, wherever its edges have gone.
  if (!ink && !style.values['background-image'] && holds(pair, region, -1)) return false;
  const { x, y } = offsetOf(pair);
  const linedUp = region.base && region.head ? region.head.y - region.base.y : 0;
  return resized(pair) || Math.abs(x) > 0.02 || Math.abs(y - linedUp) >= 1;
}

function distance(box: Box | null | undefined, region: Box | null): number {
  return box && region ? Math.max(0, box.y - region.y - region.height, region.y - box.y - box.height) : Infinity;
}

/** Rows that one side alone has are room that something made. Blank rows may be marked anywhere in their blank run. */
function roomMakers(root: NodeMatch, pairs: NodeMatch[], region: Region, layout: Layout): Difference[] {
  const grown = (pair: NodeMatch): boolean =>
    !!pair.base?.box && !!pair.head?.box && pair.base.box.height !== pair.head.box.height;
  const beside = (pair: NodeMatch): Difference[] => pair.children.flatMap((child) => layout.pushes(child));
  const container = pairs.findLast((pair) => grown(pair) && layout.pushes(pair).length > 0) ?? root;
  const gap = ({ pair }: Difference): number =>
    Math.min(distance(pair.base?.box, region.base), distance(pair.head?.box, region.head));
  const candidates = [...layout.pushes(container), ...beside(container)];
  const nearest = candidates.reduce((least, candidate) => Math.min(least, gap(candidate)), Infinity);
  return candidates.filter((candidate) => gap(candidate) === nearest);
}

/** A picture that has moved may be stretched over one more row, and a vector one may differ in a few stray pixels. */
function isDrawnAlike(pair: NodeMatch, pixels: number): boolean {
  if (resized(pair)) return false;
  if (!movedFrom(pair)) return true;
  const snapped = ({ x, y, width, height }: Box): string =>
    `${Math.round(x + width) - Math.round(x)} ${Math.round(y + height) - Math.round(y)}`;
  const [before, after] = [pair.base?.box, pair.head?.box];
  const { x, y } = offsetOf(pair);
  const byWholePixels = !movedFrom(pair, { x: Math.round(x), y: Math.round(y) });
  const isBitmap = /\.(png|jpe?g|webp|avif|gif)$/i.test(nodeOf(pair).data.image ?? '');
  return (
    pixels > STRAY_PIXELS && (byWholePixels || (isBitmap && !!before && !!after && snapped(before) === snapped(after)))
  );
}

/** A picture that is drawn as it was, and holds the whole region, must itself have changed. */
function redrawnPicture(pairs: NodeMatch[], region: ChangedRegion): Difference[] {
  const pair = pairs.findLast((candidate) => {
    const node = nodeOf(candidate);
    const backdrop = hasBackdrop(node) && areaOf(region.head) > areaOf(node.box) / 2;
    return (isPicture(node) || backdrop) && isDrawnAlike(candidate, region.pixels) && holds(candidate, region, SLACK);
  });
  return pair && region.base && region.head ? [{ pair, kind: 'image', certain: false }] : [];
}

/** Content that lines up can still differ: text is drawn anew at a fraction of a pixel, and what is behind it stays. */
function sideEffectsOfMoving(pairs: NodeMatch[], region: Region, layout: Layout): Difference[] {
  const moved = pairs.filter((pair) => movedFrom(pair) || resized(pair));
  const visible = moved.filter(
    (pair) => (nodeOf(pair).ink || nodeOf(pair).decorated) && reaches(pair, region, 'shown'),
  );
  const redrawn = visible.findLast((pair) => offsetOf(pair).y % 1 !== 0 || resized(pair) || isPicture(nodeOf(pair)));
  const leftBehind = pairs.some((pair) => isDisplaced(pair, region));
  const culprit = redrawn ?? (leftBehind ? moved.at(-1) : undefined);
  return culprit ? layout.blame(culprit) : [];
}

/** The root cause first. It may hold repeats. */
export function causesOf(root: NodeMatch, region: ChangedRegion, layout: Layout): Difference[] {
  const pairs = pairsIn(root, region);
  const { shows, maybe } = paintedIn(pairs, region);
  const displacing = new Set(pairs.filter((pair) => isDisplaced(pair, region)).flatMap((pair) => layout.blame(pair)));
  const room = region.base && region.head ? [] : roomMakers(root, pairs, region, layout);
  const sure = [...room, ...shows, ...(room.length > 0 ? [] : displacing)];
  if (sure.length > 0) return sure;
  if (maybe.length > 0) return maybe;
  const redrawn = redrawnPicture(pairs, region);
  return redrawn.length > 0 ? redrawn : sideEffectsOfMoving(pairs, region, layout);
}
