// What a reviewer decides on. The report's page and `difftool view` both go by this.
import { sha256 } from '../util/files/hash.ts';
import { shotId } from './shot-id.ts';
import type { RouteResult } from './summary.ts';
import { canBeApproved } from './verdict.ts';

export type Decision = 'accepted' | 'rejected';

/** Decisions by the keys of their items. */
export type Marks = Record<string, Decision>;

/** One cause of one change in one shot. A shot is accepted when all of its items are. */
export interface ReviewItem {
  /** The same in a later run, for as long as the change has the same pixels and the same cause. */
  key: string;
  /** An index in the route's `changes`. Null for a shot that has none, such as an added one. */
  change: number | null;
  cause: string | null;
}

/** What the page that `difftool view` served sends. Null takes a decision back. */
export interface ReviewRequest {
  run: string;
  marks: Record<string, Decision | null>;
}

export interface ReviewState {
  marks: Marks;
  /** The `approvalId` of each shot that the baseline now has as head showed it. */
  written: string[];
  /** The baseline that accepting writes, if there is one. */
  baseline: string | null;
  /** Why the run's baseline cannot be written. */
  problem: string | null;
}

const digest = (length: number, ...parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, length);

/** Names a shot together with its pixels, so that a command which was copied cannot approve those of a later run. */
export const approvalId = (route: RouteResult): string => digest(10, shotId(route), route.sha256?.head ?? null);

export function reviewItems(route: RouteResult): ReviewItem[] {
  if (!canBeApproved(route)) return [];
  if (route.changes.length === 0)
    return [{ key: digest(16, approvalId(route), route.status, route.headSize), change: null, cause: null }];
  const [shot, seen] = [shotId(route), new Map<string, number>()];
  return route.changes.flatMap(({ fingerprint, causes }, change) => {
    // One more of the same change, in a later run, is not decided yet.
    const nth = (seen.get(fingerprint) ?? 0) + 1;
    seen.set(fingerprint, nth);
    return (causes.length > 0 ? causes : [null]).map((cause) => ({
      key: digest(16, shot, fingerprint, nth, cause),
      change,
      cause,
    }));
  });
}
