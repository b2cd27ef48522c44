import { figuresOf, type Outcome } from '../../compare/outcome.ts';
import type { Pair } from '../../model/pair.ts';
import type { SideResults } from '../../model/side-result.ts';
import { clockInStepWithServer } from '../shots/clock-lag.ts';
import type { PairContext } from './context.ts';

export interface Attempt {
  pair: Pair;
  results: SideResults;
  outcome: Outcome;
}

const NOTE = "Its server's dates have moved on since its shot was saved, so its clock was moved on too.";

/**
 * A page that shows today's date matches its saved shot under the saved clock. One that shows how long ago its server's
 * dates were matches under a clock that has moved on with them. So a page that differs is tried under both.
 */
export async function underBetterClock(
  pair: Pair,
  attempt: (pair: Pair) => Promise<Attempt>,
  { capturer, options }: PairContext,
): Promise<Attempt> {
  const first = await attempt(pair);
  const before = figuresOf(first.outcome);
  const now = clockInStepWithServer(pair, capturer, options);
  if (now === null || first.outcome.kind !== 'compared' || before.status === 'unchanged') return first;
  const { outcome, ...second } = await attempt({ ...pair, now });
  const after = figuresOf(outcome);
  if (outcome.kind !== 'compared' || (after.status !== 'unchanged' && after.diffPixels >= before.diffPixels))
    return first;
  return { ...second, outcome: { ...outcome, notes: [...outcome.notes, NOTE] } };
}
