import { expect, test } from 'vitest';
import { secondsToWait } from '../src/github/retry.ts';

test.each([
  [
    'retry-after',
    403,
    { 'retry-after': '7', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1090' },
    '',
    'POST',
    1,
    7,
  ],
  ['a quota that is used up', 429, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1090' }, '', 'GET', 1, 90],
  ['a secondary limit', 403, { 'x-ratelimit-remaining': '900' }, 'a secondary rate limit', 'POST', 1, 60],
  ['a secondary limit again', 403, {}, 'a secondary rate limit', 'POST', 3, 240],
  ['a missing permission', 403, { 'x-ratelimit-remaining': '900' }, 'Resource not accessible', 'GET', 1, null],
  ['a fault on a read', 502, {}, '', 'GET', 1, 1],
  ['a fault that lasts', 502, {}, '', 'GET', 3, null],
  ['a fault on a new comment', 502, {}, '', 'POST', 1, null],
])('%s sets the wait', (_, status, headers, message, method, attempt, seconds) => {
  expect(secondsToWait({ status, headers, message }, method, attempt, 1_000_000)).toBe(seconds);
});
