import { getEventListeners } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { failWith, withTimeout } from '../../src/util/timeout.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const never = new Promise(() => {});
const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds, 'done'));
const LIMIT = { milliseconds: 100, onTimeout: () => 'late' };

async function outcomeOf(promise) {
  const outcome = promise.catch((error) => `threw ${error.message}`);
  await vi.runAllTimersAsync();
  return outcome;
}

test.each([
  ['in time gives its result', () => after(99), LIMIT, 'done'],
  ['that is late gives the fallback', () => after(101), LIMIT, 'late'],
  ['that fails gives its error', () => Promise.reject(new Error('own')), LIMIT, 'threw own'],
  ['that fails too late is not heard of', () => after(200).then(failWith(() => new Error('own'))), LIMIT, 'late'],
  [
    'that is late can be an error',
    () => never,
    { ...LIMIT, onTimeout: failWith(() => new Error('late')) },
    'threw late',
  ],
  [
    'under a signal that has aborted ends',
    () => never,
    { ...LIMIT, signal: AbortSignal.abort(new Error('stop')) },
    'threw stop',
  ],
])('work %s', async (_, start, limit, expected) => {
  expect(await outcomeOf(withTimeout(start(), limit))).toBe(expected);
});

test.each([
  [50, 'threw stop'],
  [150, 'late'],
])(
  'work that is given up on is told to stop, and its own error is not heard (signal at %i ms)',
  async (at, expected) => {
    const caller = new AbortController();
    setTimeout(() => caller.abort(new Error('stop')), at);
    const onStop = vi.fn<(reject) => void>((reject) => reject(new Error('own')));
    const work = (signal) => new Promise((_, reject) => signal.addEventListener('abort', () => onStop(reject)));
    expect(await outcomeOf(withTimeout(work, { ...LIMIT, signal: caller.signal }))).toBe(expected);
    expect(onStop).toHaveBeenCalledOnce();
  },
);

test('work that ends leaves no timer and no listener', async () => {
  const { signal } = new AbortController();
  await withTimeout(Promise.resolve(), { ...LIMIT, signal });
  await vi.advanceTimersByTimeAsync(0);
  expect([vi.getTimerCount(), getEventListeners(signal, 'abort')]).toEqual([0, []]);
});
