import type { Pair } from '../plan/pair.ts';
import type { PairContext } from './context.ts';
import { lookAt, type Looks } from './look.ts';
import { faultOf } from './page-rules.ts';
import { readPngSize } from './pixels/index.ts';

const MICROLINK_ATTEMPTS = 3;

/** Gets both sides of a pair. The caller releases the shots. */
export async function takeLooks(pair: Pair, context: PairContext): Promise<Looks> {
  if (!context.provider) return readBoth(pair, context);
  let looks = await takeOnce(pair, context);
  if (context.camera?.conditions.provider !== 'microlink') return looks;

  // Microlink sometimes shoots before a page has its full height. Each try costs quota, so a repeat ends them.
  let earlier = '';
  for (let attempt = 1; attempt < (context.options.mql.screenshotAttempts ?? MICROLINK_ATTEMPTS); attempt++) {
    const sizes = sizesOf(looks, pair);
    if (!sizes || sizes[0] === sizes[1] || sizes.join() === earlier) break;
    earlier = sizes.join();
    const again = await takeOnce(pair, context);
    if (!sizesOf(again, pair)) break;
    looks = again;
  }
  return looks;
}

async function readBoth(pair: Pair, { sides }: PairContext): Promise<Looks> {
  const base = await lookAt(sides.base, pair, null);
  const sha256 = pair.stored.base?.entry?.image?.sha256;
  const known = base.shot && sha256 ? { png: base.shot.png, sha256 } : undefined;
  return { base, head: await lookAt(sides.head, pair, null, { known }) };
}

async function takeOnce(pair: Pair, { sides, provider, camera }: PairContext): Promise<Looks> {
  let onAnswered = (): void => undefined;
  const answered = new Promise<void>((resolve) => (onAnswered = resolve));
  const base = lookAt(sides.base, pair, provider, { onAnswered });
  // With head asked after base, a server's clock that differs between the sides differs between base's two loads too.
  const headMayStart =
    sides.base.kind === 'live' && camera?.conditions.provider === 'browser'
      ? Promise.race([answered, base])
      : Promise.resolve();
  const looks = await Promise.all([base, headMayStart.then(() => lookAt(sides.head, pair, provider))]);
  return { base: looks[0], head: looks[1] };
}

/** Null unless both sides are sound. */
function sizesOf({ base, head }: Looks, pair: Pair): string[] | null {
  try {
    const sizes = [base, head].flatMap((look) =>
      look.shot && !faultOf(look, pair.settings.status) ? [JSON.stringify(readPngSize(look.shot.png, look.side))] : [],
    );
    return sizes.length === 2 ? sizes : null;
  } catch {
    // Comparing will report the damaged file.
    return null;
  }
}
