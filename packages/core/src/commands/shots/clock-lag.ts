// Against saved shots a page's clock is set back to theirs, while its server goes on dating things by the real one.
import type { Pair } from '../../model/pair.ts';
import type { Options } from '../../options/schema.ts';
import type { Capturer } from './capturer.ts';

const LAG_WORTH_SAVING_MS = 600_000;
/** "Just now" lasts about this long. */
const AGE_THAT_SHOWS_MS = 30_000;

/** In seconds, for a shot that is being saved. */
export function clockLagOf(pair: Pair, { conditions }: Capturer, options: Options): number | undefined {
  const lag = Date.now() - (pair.now ?? Date.parse(conditions.now));
  const hasOwnClock = conditions.provider === 'browser' && options.now === undefined;
  return hasOwnClock && lag > LAG_WORTH_SAVING_MS ? Math.round(lag / 1000) : undefined;
}

/** The clock that is as far from the server's as the saved shot's was. Null where that is the run's own, or the user set one. */
export function clockInStepWithServer({ stored }: Pair, capturer: Capturer | null, options: Options): number | null {
  const entry = (stored.base ?? stored.head)?.entry;
  if (!entry || capturer?.conditions.provider !== 'browser' || options.now !== undefined) return null;
  // Rounded, so that routes can share their tabs.
  const now = Math.ceil(Date.now() / 10_000) * 10_000 - (entry.clockLag ?? 0) * 1000;
  return now - Date.parse(capturer.conditions.now) > AGE_THAT_SHOWS_MS ? now : null;
}
