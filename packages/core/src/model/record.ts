import type { Cause, Change, RouteResult } from './summary.ts';

/** A cause as one pair sees it, before the same one on other routes is merged with it. */
export type Finding = Omit<Cause, 'id' | 'routes'>;

export type RecordedChange = Omit<Change, 'causes'> & { findings: Finding[] };

/** All that is kept of a pair once it is compared: no pixels and no snapshots. */
export type RouteRecord = Omit<RouteResult, 'changes'> & { changes: RecordedChange[] };
