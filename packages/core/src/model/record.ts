import type { Clues } from './clues.ts';
import type { Change, Effect, Origin, RouteResult } from './summary.ts';

/** A cause as one pair sees it, before the same one on other routes is merged with it. */
export interface Finding extends Effect {
  /** Equal for the findings that one edit accounts for. */
  id: string;
  origin: Origin | null;
  clues?: Clues;
}

export type RecordedChange = Omit<Change, 'causes'> & { findings: Finding[] };

/** All that is kept of a pair once it is compared: no pixels and no snapshots. */
export type RouteRecord = Omit<RouteResult, 'changes'> & { changes: RecordedChange[] };
