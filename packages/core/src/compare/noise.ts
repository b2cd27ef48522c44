import type { Snapshot } from '@difftool/injected';
import { compareSnapshots, type Difference } from '../explain/differences.ts';
import { traceLayout } from '../explain/layout.ts';
import { type NodeMatch, nodeOf } from '../explain/match.ts';
import { acceptUnstable, isNoise } from '../explain/noise/accept.ts';
import { harmless, pushedAside, regionOf } from '../explain/noise/areas.ts';
import { unstableElements } from '../explain/noise/unstable.ts';
import { paintsAnything } from '../explain/painting.ts';
import { uniqueSelectors } from '../explain/selectors.ts';
import type { Shot } from '../model/shot.ts';
import type { IgnoredArea } from '../model/summary.ts';
import type { UnstableElement } from '../model/unstable.ts';
import { boxesLeftOut, coveredAreas } from './ignored-areas.ts';
import type { PixelComparer } from './pixels/comparer.ts';

/** The smallest elements that look different in two loads of one page. */
export async function findUnstable(
  first: Shot,
  second: Shot,
  comparer: PixelComparer,
  pixelThreshold: number,
): Promise<UnstableElement[]> {
  const covered = coveredAreas(first.covered, second.covered);
  const ignore = { base: boxesLeftOut(covered, 'base'), head: boxesLeftOut(covered, 'head') };
  const [{ changes }, before, after] = await Promise.all([
    comparer.compare({
      base: first.png,
      head: second.png,
      pixelThreshold,
      threshold: 0,
      align: true,
      ignore,
      draw: 'never',
    }),
    first.snapshot(),
    second.snapshot(),
  ]);
  return before && after && changes.length > 0 ? unstableElements(compareSnapshots(before, after), changes) : [];
}

/** The areas to leave out when base, whose snapshot `unstable` was found with, is compared with head. */
export function noiseToIgnore(
  unstable: UnstableElement[],
  base: Snapshot,
  head: Snapshot,
  failedImages: string[] = [],
): IgnoredArea[] {
  const { scale } = head;
  const matched = compareSnapshots(base, head);
  const accepted = acceptUnstable(matched, unstable, scale, failedImages);
  if (accepted.size === 0) return [];

  const accountedFor = (difference: Difference): boolean => isNoise(difference, accepted);
  const keepHarmless = (pairs: NodeMatch[]): NodeMatch[] =>
    harmless(pairs, matched.root, matched.pairs, accountedFor, scale);
  const noisy = new Set(keepHarmless([...accepted.keys()]));
  const isNested = ({ parent }: NodeMatch): boolean => !!parent && (noisy.has(parent) || isNested(parent));
  const pushed = pushedAside(matched.root, noisy, traceLayout(), accountedFor, {
    scale,
    sameHeight: base.height === head.height,
  }).filter((pair) => paintsAnything(nodeOf(pair)));
  const selectorOf = uniqueSelectors(matched.headNodes);
  return [...[...noisy].filter((pair) => !isNested(pair)), ...keepHarmless(pushed)].map((pair) => ({
    reason: 'unstable',
    selector: selectorOf(nodeOf(pair)),
    ...regionOf(pair, scale),
  }));
}
