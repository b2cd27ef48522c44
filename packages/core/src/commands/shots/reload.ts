import type { Provider } from '../../capture/provider.ts';
import { findUnstable } from '../../compare/noise.ts';
import { crashOnHead } from '../../compare/page-errors.ts';
import { faultOf } from '../../compare/page-rules.ts';
import type { PixelComparer } from '../../compare/pixels/comparer.ts';
import type { Pair } from '../../model/pair.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { SideResult } from '../../model/side-result.ts';
import type { LiveSide } from '../../model/side.ts';
import type { UnstableElement } from '../../model/unstable.ts';
import { getSide } from './get-side.ts';

/** Loads a page again as a new visitor, and finds what differs from `first`. A reload that goes wrong finds nothing. */
export async function unstableOnReload(
  side: LiveSide,
  pair: Pair,
  first: SideResult,
  provider: Provider,
  comparer: PixelComparer,
): Promise<UnstableElement[]> {
  const second = await getSide(side, pair, provider, { fresh: true });
  try {
    if (!first.shot || !second.shot || faultOf(second, pair.settings.status) || !loadedAlike(first, second)) return [];
    if (Buffer.compare(first.shot.png, second.shot.png) === 0) return [];
    if (await crashOnHead({ base: first, head: second })) return [];
    return await findUnstable(first.shot, second.shot, comparer, pair.limits.pixelThreshold);
  } catch (error) {
    if (error instanceof ShotError) return [];
    throw error;
  } finally {
    second.shot?.release();
  }
}

const outcomeOf = ({ visit }: SideResult): string =>
  JSON.stringify([visit?.status, visit?.redirectedTo, visit?.failedAssets.map((asset) => asset.path).sort()]);

const loadedAlike = (first: SideResult, second: SideResult): boolean => outcomeOf(first) === outcomeOf(second);
