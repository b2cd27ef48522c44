import type { SideName } from '@difftool/diff';
import { faultOf } from '../../compare/page-rules.ts';
import { readPngSize } from '../../compare/pixels/comparer.ts';
import type { Pair } from '../../model/pair.ts';
import { areSameShot } from '../../model/shot.ts';
import { haveSameErrors, type SideResult, type SideResults } from '../../model/side-result.ts';
import { getSide, requestFor } from '../shots/get-side.ts';
import { withoutBadLuck } from './bad-luck.ts';
import type { PairContext } from './context.ts';

const MICROLINK_ATTEMPTS = 3;

/** Gets both sides of a pair. The caller releases the shots. */
export async function getBothSides(pair: Pair, context: PairContext): Promise<SideResults> {
  if (!context.provider) return readBoth(pair, context);
  let results = await takeOnce(pair, context);
  if (context.capturer?.conditions.provider !== 'microlink') return withoutBadLuck(pair, results, context);

  // Microlink sometimes shoots before a page has its full height. Each try costs quota, so a repeat ends them.
  let earlier = '';
  for (let attempt = 1; attempt < (context.options.mql.screenshotAttempts ?? MICROLINK_ATTEMPTS); attempt++) {
    const sizes = sizesOf(results, pair);
    if (!sizes || sizes[0] === sizes[1] || sizes.join() === earlier) break;
    earlier = sizes.join();
    const again = await takeOnce(pair, context);
    if (!sizesOf(again, pair)) break;
    results = again;
  }
  return results;
}

async function readBoth(pair: Pair, { sides }: PairContext): Promise<SideResults> {
  const base = await getSide(sides.base, pair, null);
  const sha256 = pair.stored.base?.entry?.image?.sha256;
  const known = base.shot && sha256 ? { png: base.shot.png, sha256 } : undefined;
  return { base, head: await getSide(sides.head, pair, null, { known }) };
}

/** The pair with the clock of base's remembered load, if that read the date. */
export async function withRememberedClock(pair: Pair, { sides: { base, head }, reuse }: PairContext): Promise<Pair> {
  const now =
    base.kind === 'live' && head.kind === 'live' ? await reuse?.rememberedClock(requestFor(base, pair)) : undefined;
  return now === undefined ? pair : { ...pair, now };
}

const areEqual = ({ base, head }: SideResults): boolean =>
  !!base.shot && !!head.shot && areSameShot(base.shot, head.shot);

async function takeOnce(pair: Pair, context: PairContext): Promise<SideResults> {
  const { sides, provider, capturer, reuse, code } = context;
  const source = reuse ? { capture: reuse.forPair() } : provider;
  const answered = Promise.withResolvers<void>();
  const onBase = getSide(sides.base, pair, source, { onAnswered: () => answered.resolve() });
  // With head asked after base, a server's clock that differs between the sides differs between base's two loads too.
  const headMayStart =
    sides.base.kind === 'live' && capturer?.conditions.provider === 'browser'
      ? Promise.race([answered.promise, onBase])
      : Promise.resolve();
  const [base, head] = await Promise.all([onBase, headMayStart.then(() => getSide(sides.head, pair, source))]);
  const results = areEqual({ base, head }) ? { base, head } : await withoutStandIns(pair, { base, head }, context);
  noteLikeLoads(results);
  if (results.base.shot && results.head.shot && !areEqual(results))
    for (const { side, shot } of [results.base, results.head])
      for (const address of shot?.code ?? []) code[side].add(address);
  return results;
}

/** Two loads that ended the same way have shown each other to be steady. */
function noteLikeLoads({ base, head }: SideResults): void {
  const histories = [base.shot?.history, head.shot?.history];
  if (histories.some((history) => history?.isReused) || !areEqual({ base, head }) || !haveSameErrors(base, head))
    return;
  for (const history of histories) history?.noteOtherLoad(true);
}

/** Loads each side whose reused shot was good only for showing that the sides are equal. */
async function withoutStandIns(pair: Pair, first: SideResults, { sides, reuse }: PairContext): Promise<SideResults> {
  const load = (name: SideName): Promise<SideResult> => {
    first[name].shot?.release();
    return getSide(sides[name], pair, { capture: reuse!.load });
  };
  const base = (await first.base.shot?.history?.isStandIn()) ? await load('base') : first.base;
  // If base has changed meanwhile, so may head have.
  const isOutdated = base !== first.base && first.head.live && !areEqual({ base, head: first.base });
  return { base, head: isOutdated || (await first.head.shot?.history?.isStandIn()) ? await load('head') : first.head };
}

/** Null unless both sides are sound. */
function sizesOf({ base, head }: SideResults, pair: Pair): string[] | null {
  try {
    const sizes = [base, head].flatMap((result) =>
      result.shot && !faultOf(result, pair.settings.status)
        ? [JSON.stringify(readPngSize(result.shot.png, result.side))]
        : [],
    );
    return sizes.length === 2 ? sizes : null;
  } catch {
    // Comparing will report the damaged file.
    return null;
  }
}
