// A dropped connection, a 429 or a 5xx says little about a page until it has happened again.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Provider } from '../../capture/provider.ts';
import type { Pair } from '../../model/pair.ts';
import { type SideResult, withNote } from '../../model/side-result.ts';
import type { Side } from '../../model/side.ts';
import { getSide, type ShotSetup } from './get-side.ts';

const PAUSES = [300, 1500];
const LONGEST_PAUSE = 10_000;

/** Milliseconds, or undefined when nothing failed in a way that often passes. */
function delayAskedBy({ shot, visit, failure }: SideResult, { settings }: Pair): number | undefined {
  if (failure) return failure.mayPass ? 0 : undefined;
  return settings.status !== null && settings.status >= 400 && visit?.status === settings.status
    ? undefined
    : shot?.retryDelay;
}

/** Loads a page again while it, or a file of its own, fails in such a way. The caller releases the shot that it gets. */
export async function retryPassingFailures(
  side: Side,
  pair: Pair,
  first: SideResult,
  provider: Provider,
  setup: ShotSetup = {},
): Promise<SideResult> {
  let result = first;
  for (const pause of side.kind === 'live' ? PAUSES : []) {
    const delay = delayAskedBy(result, pair);
    if (delay === undefined) break;
    result.shot?.release();
    await sleep(Math.min(LONGEST_PAUSE, Math.max(pause, delay)));
    result = await getSide(side, pair, provider, { ...setup, fresh: true });
  }
  const isMended = result !== first && delayAskedBy(result, pair) === undefined;
  return isMended ? withNote(result, 'A request failed at first, so the page was loaded again.') : result;
}
