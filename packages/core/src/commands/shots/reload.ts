import type { Provider } from '../../capture/provider.ts';
import { findUnstable } from '../../compare/noise.ts';
import { crashOnHead } from '../../compare/page-errors.ts';
import { faultOf } from '../../compare/page-rules.ts';
import type { PixelComparer } from '../../compare/pixels/comparer.ts';
import { scrolledShot } from '../../compare/scrolled-content.ts';
import type { Pair } from '../../model/pair.ts';
import { ShotError } from '../../model/shot-error.ts';
import { areSameShot, type Shot } from '../../model/shot.ts';
import { haveSameErrors, type SideResult } from '../../model/side-result.ts';
import type { LiveSide } from '../../model/side.ts';
import type { UnstableElement } from '../../model/unstable.ts';
import { getSide, type ShotSetup } from './get-side.ts';

const outcomeOf = ({ visit }: SideResult): string =>
  JSON.stringify([visit?.status, visit?.redirectedTo, visit?.failedAssets.map((asset) => asset.path).sort()]);

/**
 * Loads a page again as a new visitor. Null when that goes wrong or ends elsewhere, and `first` itself when it looks
 * the same. Its page is given back already.
 */
export async function loadAgain(
  side: LiveSide,
  pair: Pair,
  first: SideResult,
  provider: Provider,
  setup: ShotSetup = {},
): Promise<SideResult | null> {
  const history = setup.seed || setup.respelling ? undefined : first.shot?.history;
  if (!setup.replays && (await history?.isSteady())) return first;
  const second = await getSide(side, pair, provider, { ...setup, fresh: true });
  try {
    history?.noteOtherLoad(!!second.shot && areSameShot(first.shot!, second.shot) && haveSameErrors(first, second));
    if (!first.shot || !second.shot || faultOf(second, pair.settings.status) || outcomeOf(first) !== outcomeOf(second))
      return null;
    if (!areSameShot(first.shot, second.shot)) {
      await second.shot.snapshot();
      return (await crashOnHead({ base: first, head: second })) ? null : second;
    }
  } finally {
    second.shot?.release();
  }
  // Without the cache's checks, this load might have had one of their answers.
  const replays = (!setup.replays && (await history?.missedAnswers())) || [];
  return replays.length > 0 ? loadAgain(side, pair, first, provider, { ...setup, replays }) : first;
}

/** What differs between two loads of one page. */
export async function unstableBetween(
  first: SideResult,
  second: SideResult | null,
  pair: Pair,
  comparer: PixelComparer,
): Promise<UnstableElement[]> {
  if (!first.shot || !second?.shot || second === first) return [];
  try {
    const find = (a: Shot, b: Shot): Promise<UnstableElement[]> =>
      findUnstable(a, b, comparer, pair.limits.pixelThreshold);
    const [before, after] = await Promise.all([first.shot.scrolled?.read(), second.shot.scrolled?.read()]);
    const inScrollers =
      before && after ? await find(scrolledShot(before, first.shot), scrolledShot(after, second.shot)) : [];
    return [
      ...(await find(first.shot, second.shot)),
      ...inScrollers.map((element) => ({ ...element, inScroller: true })),
    ];
  } catch (error) {
    if (error instanceof ShotError) return [];
    throw error;
  }
}
