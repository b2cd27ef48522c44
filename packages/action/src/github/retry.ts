// Reads a failed request: GitHub answers 403 both to a missing permission and to a rate limit.
import { messageOf } from '@difftool/core/internal';

export interface Failure {
  status: number | undefined;
  headers: Record<string, string | number | undefined>;
  message: string;
}

const SECONDARY_LIMIT_SECONDS = 60;
const MOST_ATTEMPTS_ON_FAULTS = 3;

export function failureOf(error: unknown): Failure {
  const { status, response } = error as { status?: number; response?: Pick<Failure, 'headers'> };
  return { status, headers: response?.headers ?? {}, message: messageOf(error) };
}

function rateLimitSeconds({ status, headers, message }: Failure, attempt: number, now: number): number | null {
  if (status !== 403 && status !== 429) return null;
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter;
  const reset = Number(headers['x-ratelimit-reset']);
  if (Number(headers['x-ratelimit-remaining']) === 0 && reset > 0) return Math.max(1, Math.ceil(reset - now / 1000));
  return status === 429 || /rate limit|abuse/i.test(message) ? SECONDARY_LIMIT_SECONDS * 2 ** (attempt - 1) : null;
}

/** Null when trying again would not help. A POST that met a fault may have gone through, so it is not repeated. */
export function secondsToWait(failure: Failure, method: string, attempt: number, now: number): number | null {
  const isPassingFault = (failure.status ?? 500) >= 500 && method !== 'POST' && attempt < MOST_ATTEMPTS_ON_FAULTS;
  return rateLimitSeconds(failure, attempt, now) ?? (isPassingFault ? attempt : null);
}

/** Whether the token may not do this. GitHub answers 404 for some of what a token may not see. */
export function isRefusal(error: unknown): boolean {
  const failure = failureOf(error);
  return failure.status === 404 || (failure.status === 403 && rateLimitSeconds(failure, 1, Date.now()) === null);
}
