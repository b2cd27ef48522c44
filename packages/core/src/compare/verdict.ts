import type { Limits } from '../options/limits.ts';
import type { ErrorCode, RouteResult, Verdict } from '../summary.ts';

/** Passing has to be earned: `NaN` meets neither test. */
function verdictForRatio(diffRatio: number, limits: Limits): Verdict {
  if (diffRatio <= limits.threshold) return 'pass';
  return diffRatio <= limits.warningThreshold ? 'warning' : 'fail';
}

/** Alignment may lower the count, but never makes a pass. */
export function verdictForPixels(diffRatio: number, differsUnaligned: boolean, limits: Limits): Verdict {
  const verdict = verdictForRatio(diffRatio, limits);
  if (verdict !== 'pass' || !differsUnaligned) return verdict;
  return limits.warningThreshold > limits.threshold ? 'warning' : 'fail';
}

export function worstOf(verdicts: Verdict[]): Verdict {
  if (verdicts.includes('fail')) return 'fail';
  return verdicts.includes('warning') ? 'warning' : 'pass';
}

const SEEN_AND_BROKEN: ErrorCode[] = ['http-status', 'blank-page', 'login-wall', 'same-page', 'broken-asset'];

/** Whether an error means exit code 2: a side could not be captured or read, so nothing is known of the page. */
export const breaksTheRun = (code: ErrorCode): boolean => !SEEN_AND_BROKEN.includes(code);

/** Whether `diffRatio` was measured, and is not the 1 of a route that could not be compared. */
export const wasCompared = ({ status }: Pick<RouteResult, 'status'>): boolean =>
  status === 'unchanged' || status === 'changed' || status === 'size-changed';
