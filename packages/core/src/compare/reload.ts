import type { Provider } from '../capture/shot.ts';
import { ShotError } from '../errors.ts';
import type { Pair } from '../plan/pair.ts';
import type { LiveSide } from '../sides/side.ts';
import { type Look, lookAt } from './look.ts';
import { crashOnHead } from './mishaps.ts';
import { findUnstable, type UnstableElement } from './noise.ts';
import { faultOf } from './page-rules.ts';
import type { PixelComparer } from './pixels/job.ts';

/** Loads a page again as a new visitor, and finds what differs from `first`. A reload that goes wrong finds nothing. */
export async function unstableOnReload(
  side: LiveSide,
  pair: Pair,
  first: Look,
  provider: Provider,
  comparer: PixelComparer,
): Promise<UnstableElement[]> {
  const second = await lookAt(side, pair, provider, { fresh: true });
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

const outcomeOf = ({ visit }: Look): string =>
  JSON.stringify([visit?.status, visit?.redirectedTo, visit?.failedAssets.map((asset) => asset.path).sort()]);

const loadedAlike = (first: Look, second: Look): boolean => outcomeOf(first) === outcomeOf(second);
