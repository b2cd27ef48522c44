// Before a route fails, further loads tell a change from luck: an experiment, a rotating offer, a race.
import type { PixelJob } from '@difftool/diff/node';
import type { Respelling } from '@difftool/injected';
import type { Measurement } from '../../compare/measurement.ts';
import { verdictByComparison } from '../../compare/outcome.ts';
import { respellingFor } from '../../compare/own-address.ts';
import { comparePages } from '../../compare/scrolled-content.ts';
import { driftBetween } from '../../conclude/drift.ts';
import type { Pair } from '../../model/pair.ts';
import { areSameShot } from '../../model/shot.ts';
import { type SideResult, type SideResults, withNote } from '../../model/side-result.ts';
import type { Verdict } from '../../model/summary.ts';
import { loadAgain, unstableBetween } from '../shots/reload.ts';
import { BaseLoads } from './base-loads.ts';
import type { PairContext } from './context.ts';

export interface Compared {
  /** The loads that were compared in the end. Their pages are given back already. */
  results: SideResults;
  measurement: Measurement;
}

const MOST_BASE_LOADS = 6;

const fingerprintsOf = ({ pixels }: Measurement): string =>
  pixels.changes
    .map((change) => change.fingerprint)
    .toSorted()
    .join();

/** Compares a pair whose sides are both sound. */
export async function compareLoads(
  pair: Pair,
  first: SideResults,
  draw: PixelJob['draw'],
  context: PairContext,
): Promise<Compared> {
  const { options, sides, provider, comparer, capturer } = context;
  const mayReload = capturer?.conditions.provider === 'browser' && !options.noAutoIgnore;
  const { head, respelling } = mayReload
    ? await withBaseAddress(pair, first, context)
    : { head: first.head, respelling: undefined };
  const results = { ...first, head };
  const baseLoads = new BaseLoads(pair, results, context);
  const measure = async ({ base, head: other }: SideResults): Promise<Measurement> =>
    comparePages(base.shot!, other.shot!, {
      ...pair.limits,
      align: !options.noAlign,
      draw,
      isBaseVerified: pair.stored.base?.entry !== undefined,
      fontsDiffer: !areSameShot(base.shot!, other.shot!) && (await fontsDiffer(pair, context)),
      secrets: options.secrets,
      comparePixels: (job) => comparer.compare(job),
      findUnstable: async () =>
        base === first.base ? baseLoads.unstable() : unstableBetween(base, first.base, pair, comparer),
    });
  const verdictOf = (measurement: Measurement): Verdict => verdictByComparison(pair, measurement);

  let measurement = await measure(results);
  const isInDoubt =
    verdictOf(measurement) === 'fail' || (verdictOf(measurement) === 'warning' && baseLoads.others.length > 0);
  if (!isInDoubt || !mayReload || sides.head.kind !== 'live') return { results, measurement };
  const secondHead = await loadAgain(sides.head, pair, head, provider!, { respelling });
  if (!secondHead || secondHead === head) return { results, measurement };
  let second = await measure({ ...results, head: secondHead });
  if (fingerprintsOf(second) === fingerprintsOf(measurement)) return { results, measurement };

  // Head varies, so base may too.
  for (
    let tried = 0;
    tried < baseLoads.others.length || (sides.base.kind === 'live' && baseLoads.count < MOST_BASE_LOADS);
  ) {
    if (tried === baseLoads.others.length) {
      if (!(await baseLoads.loadOneMore())) continue;
      [measurement, second] = await Promise.all([measure(results), measure({ ...results, head: secondHead })]);
      if (verdictOf(measurement) === 'pass') return { results, measurement };
    }
    const base = baseLoads.others[tried++]!;
    const withOtherBase = await measure({ base, head });
    if (verdictOf(withOtherBase) === 'pass') {
      const note = 'The page differs from load to load, so the load that looks like head was compared.';
      return { results: { base: withNote(base, note), head }, measurement: withOtherBase };
    }
  }
  if (verdictOf(second) === 'fail' || verdictOf(second) === verdictOf(measurement)) return { results, measurement };
  const onBase = sides.base.kind === 'live' ? `on none of ${baseLoads.count}` : 'not in its saved shot';
  const warnings = [...(head.warnings ?? []), `Head showed this on one of two loads, and base ${onBase}.`];
  return {
    results: { ...results, head: { ...head, warnings } },
    measurement: { ...measurement, isIntermittent: true },
  };
}

async function fontsDiffer({ stored, variant }: Pair, { capturer }: PairContext): Promise<boolean> {
  if (!stored.base && !stored.head) return false;
  const current = (await capturer?.environment(variant)) ?? {};
  const drift = driftBetween([[stored.base?.environment ?? current, stored.head?.environment ?? current]]);
  return drift.some(({ field }) => field === 'fonts');
}

/** Head again, printing base's address for its own, if both sides print theirs. */
async function withBaseAddress(
  pair: Pair,
  { base, head }: SideResults,
  { sides, provider }: PairContext,
): Promise<{ head: SideResult; respelling?: Respelling }> {
  if (sides.head.kind !== 'live' || areSameShot(base.shot!, head.shot!)) return { head };
  const [before, after] = await Promise.all([base.shot!.snapshot(), head.shot!.snapshot()]);
  const baseUrl = sides.base.kind === 'live' ? sides.base.target.url : URL.parse('/', base.url);
  const respelling = before && after && respellingFor(before, after, baseUrl, sides.head.target.url);
  const again = respelling && (await loadAgain(sides.head, pair, head, provider!, { respelling }));
  if (!again || again === head) return { head };
  head.shot!.release();
  const note = "The page prints its own address, so head's was replaced with base's.";
  return { head: withNote({ ...again, warnings: head.warnings }, note), respelling };
}
