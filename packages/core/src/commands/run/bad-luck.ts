// A side that is broken on one load may be sound on the next.
import type { SideName } from '@difftool/diff';
import { crashOnHead } from '../../compare/page-errors.ts';
import { comparabilityOf, faultOf } from '../../compare/page-rules.ts';
import type { Pair } from '../../model/pair.ts';
import { areSameShot } from '../../model/shot.ts';
import type { SideResult, SideResults } from '../../model/side-result.ts';
import { getSide } from '../shots/get-side.ts';
import { retryPassingFailures } from '../shots/retry.ts';
import type { PairContext } from './context.ts';

/** Loads again what failed, unless the sides agree and are sound all the same. The caller releases the shots. */
export async function withoutBadLuck(pair: Pair, first: SideResults, context: PairContext): Promise<SideResults> {
  const { base, head } = first;
  const isSound = ({ visit }: SideResult): boolean => !visit?.placeholder && !visit?.failedAssets.length;
  const agree = base.shot && head.shot && areSameShot(base.shot, head.shot) && isSound(base) && isSound(head);
  if (agree && comparabilityOf(first, pair).kind === 'comparable') return first;

  const retry = (name: SideName): Promise<SideResult> =>
    retryPassingFailures(context.sides[name], pair, first[name], context.provider!);
  const [onBase, onHead] = await Promise.all([retry('base'), retry('head')]);
  const results = { base: onBase, head: onHead };
  return onHead === head ? withSoundHead(pair, results, context) : results;
}

/** Why head is broken where base is not, if a race among its scripts could be to blame. */
async function breakageOf(pair: Pair, results: SideResults): Promise<string | null> {
  const comparability = comparabilityOf(results, pair);
  if (comparability.kind === 'comparable') return crashOnHead(results);
  if (comparability.kind !== 'error' || faultOf(results.base, pair.settings.status)) return null;
  const { code, message } = comparability.error;
  return code === 'blank-page' || code === 'broken-asset' ? message : null;
}

async function withSoundHead(
  pair: Pair,
  results: SideResults,
  { sides, provider, options }: PairContext,
): Promise<SideResults> {
  const breakage = sides.head.kind === 'live' && !options.noAutoIgnore && (await breakageOf(pair, results));
  if (!breakage) return results;
  const again = { ...results, head: await getSide(sides.head, pair, provider, { fresh: true }) };
  const isSound = comparabilityOf(again, pair).kind === 'comparable' && !(await crashOnHead(again));
  (isSound ? results : again).head.shot?.release();
  const warnings = [`Head was broken on one of two loads, and base was not: ${breakage}`];
  return isSound ? { ...again, head: { ...again.head, warnings } } : results;
}
