import type { DefectSeverity } from './defects.ts';
import type { Limits } from './limits.ts';
import type { ErrorCode, RouteResult, Verdict } from './summary.ts';

/** Passing has to be earned: `NaN` meets neither test. */
function verdictForRatio(diffRatio: number, limits: Limits): Verdict {
  if (diffRatio <= limits.threshold) return 'pass';
  return diffRatio <= limits.warningThreshold ? 'warning' : 'fail';
}

/** Alignment may lower the count, but never makes a pass. */
function verdictForPixels(diffRatio: number, differsUnaligned: boolean, limits: Limits): Verdict {
  const verdict = verdictForRatio(diffRatio, limits);
  if (verdict !== 'pass' || !differsUnaligned) return verdict;
  return limits.warningThreshold > limits.threshold ? 'warning' : 'fail';
}

function worstOf(verdicts: Verdict[]): Verdict {
  if (verdicts.includes('fail')) return 'fail';
  return verdicts.includes('warning') ? 'warning' : 'pass';
}

const SEEN_AND_BROKEN: ErrorCode[] = ['http-status', 'blank-page', 'login-wall', 'same-page', 'broken-asset'];

/** Whether an error means exit code 2: a side could not be captured or read, so nothing is known of the page. */
export const breaksTheRun = (code: ErrorCode): boolean => !SEEN_AND_BROKEN.includes(code);

/** Whether `diffRatio` was measured, and is not the 1 of a route that could not be compared. */
export const wasCompared = ({ status }: Pick<RouteResult, 'status'>): boolean =>
  status === 'unchanged' || status === 'changed' || status === 'size-changed';

/** Whether there is nothing to look at. */
export const isQuiet = (route: Pick<RouteResult, 'status' | 'verdict'>): boolean =>
  route.status === 'unchanged' && route.verdict === 'pass';

/** All that decides a route's verdict. */
export interface VerdictFacts extends Pick<RouteResult, 'status' | 'diffRatio'> {
  limits: Limits;
  /** The pair is above its threshold position for position. */
  differsUnaligned?: boolean;
  /** Head shows its changes on only some loads. */
  isIntermittent?: boolean;
  /** Something besides the count speaks against the route, such as a redirect on one side. */
  hasWarnings?: boolean;
  /** What its defects make of it, where it has any. */
  defects?: DefectSeverity;
  /** For a route that its baseline lacks: whether the run has a reference for next time, or may do without. */
  newReference?: 'accepted' | 'missing';
}

/** The one place where a route gets its verdict. */
export function routeVerdict(facts: VerdictFacts): Verdict {
  if (facts.isIntermittent) return 'warning';
  return worstOf([verdictForStatus(facts), verdictForDefects(facts), facts.hasWarnings ? 'warning' : 'pass']);
}

/** With no base, there is no telling a defect from what the page was always meant to be. */
function verdictForDefects({ defects = 'off', status }: VerdictFacts): Verdict {
  if (defects === 'off') return 'pass';
  return status === 'added' ? 'warning' : defects;
}

function verdictForStatus({
  status,
  diffRatio,
  differsUnaligned = false,
  limits,
  newReference,
}: VerdictFacts): Verdict {
  switch (status) {
    case 'error':
      return 'fail';
    case 'added':
      return newReference === 'missing' ? 'fail' : newReference === 'accepted' ? 'warning' : 'pass';
    case 'removed':
      return 'warning';
    case 'unchanged':
    case 'changed':
    case 'size-changed':
      return verdictForPixels(diffRatio, differsUnaligned, limits);
  }
}

/** A run is as good as its worst route, unless it broke or a gate failed. */
export const runVerdict = (routes: Pick<RouteResult, 'verdict'>[], hasFailed: boolean): Verdict =>
  hasFailed ? 'fail' : worstOf(routes.map((route) => route.verdict));

/** Whether head has a sound shot that differs from its reference, or has none. */
export const hasNewShot = ({ status }: Pick<RouteResult, 'status'>): boolean =>
  status === 'changed' || status === 'size-changed' || status === 'added';

/** Whether approving the route would change its baseline. An error is never accepted. */
export const canBeApproved = (route: Pick<RouteResult, 'status'>): boolean =>
  hasNewShot(route) || route.status === 'removed';
