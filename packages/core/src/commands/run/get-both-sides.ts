import { faultOf } from '../../compare/page-rules.ts';
import { readPngSize } from '../../compare/pixels/comparer.ts';
import type { Pair } from '../../model/pair.ts';
import { areSameShot } from '../../model/shot.ts';
import type { SideResults } from '../../model/side-result.ts';
import { getSide } from '../shots/get-side.ts';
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

async function takeOnce(pair: Pair, { sides, provider, capturer, code }: PairContext): Promise<SideResults> {
  let onAnswered = (): void => undefined;
  const answered = new Promise<void>((resolve) => (onAnswered = resolve));
  const base = getSide(sides.base, pair, provider, { onAnswered });
  // With head asked after base, a server's clock that differs between the sides differs between base's two loads too.
  const headMayStart =
    sides.base.kind === 'live' && capturer?.conditions.provider === 'browser'
      ? Promise.race([answered, base])
      : Promise.resolve();
  const results = await Promise.all([base, headMayStart.then(() => getSide(sides.head, pair, provider))]);
  const [{ shot: before }, { shot: after }] = results;
  if (before && after && !areSameShot(before, after))
    for (const { side, shot } of results) for (const address of shot?.code ?? []) code[side].add(address);
  return { base: results[0], head: results[1] };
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
