import { expect, test } from 'vitest';
import { LOAD_TIME, Timers } from '../src/agent/timers.ts';

/** A clock whose timers write down their names and when they fired. */
function clock() {
  const timers = new Timers();
  const fired = [];
  const set = (name, delay, repeats) => timers.add(() => fired.push(`${name}@${timers.elapsed}`), delay, repeats);
  const runUntil = (...limits) => {
    for (const run of timers.dueBefore(...limits)) run();
    return fired.splice(0).join(' ');
  };
  return { timers, set, runUntil };
}

test('timers fire at their own times, and in the order in which they were set when those are equal', () => {
  const { set, runUntil } = clock();
  set('late', 100);
  set('first', 10);
  set('second', 10);
  set('every', 40, true);
  expect(runUntil(100)).toBe('first@10 second@10 every@40 every@80');
  expect(runUntil(121)).toBe('late@100 every@120');
});

test.each([
  [undefined, 1],
  [-5, 1],
  ['soon', 1],
  ['20', 20],
  [7.9, 7],
])('a delay of %o is %i ms', (asked, expected) => {
  const { set, runUntil } = clock();
  set('timer', asked);
  expect(runUntil(100)).toBe(`timer@${expected}`);
});

test('an interval of no length still lets time pass', () => {
  const { set, runUntil } = clock();
  set('tick', 0, true);
  expect(runUntil(10)).toBe('tick@4 tick@8');
});

test('a callback can set one timer and cancel another, by an id that has become text', () => {
  const { timers, set, runUntil } = clock();
  const doomed = set('doomed', 20);
  timers.add(() => (timers.cancel(String(doomed)), set('next', 15)), 10);
  expect(runUntil(100)).toBe('next@25');
  expect(timers.hasDueBefore(Infinity)).toBe(false);
});

test('a slide show does not move on while the page loads, but a timeout as long and a quicker interval fire', () => {
  const { set, runUntil } = clock();
  set('slide', 2000, true);
  set('splash', 2000);
  set('poll', 1900, true);
  expect(runUntil(LOAD_TIME)).toBe('poll@1900 splash@2000');
  expect(runUntil(5001)).toBe('slide@3000 poll@3800 slide@5000');
});

test('postponed timers keep their distance, while quick ones and new ones fire', () => {
  const { timers, set, runUntil } = clock();
  set('slow', 1000);
  set('quick', 999);
  timers.postponeSlow(true);
  set('new', 1500);
  expect(runUntil(2000)).toBe('quick@999 new@1500');
  timers.postponeSlow(false);
  expect(runUntil(9000)).toBe('slow@2500');
});

test('a span counts from the first timer that is due', () => {
  const { set, runUntil } = clock();
  for (const delay of [500, 510, 520]) set('timer', delay);
  expect(runUntil(1000, 16)).toBe('timer@500 timer@510');
});

test('a loop that waits for the time to move ends, and moves no timer; time never goes back', () => {
  const { timers, set, runUntil } = clock();
  set('timer', 5);
  let reads = 0;
  while (timers.read() < 10 && reads < 100_000) reads++;
  expect([timers.read(), timers.elapsed]).toEqual([10, 0]);
  expect(runUntil(6)).toBe('timer@5');
  timers.moveTo(2);
  expect(timers.read()).toBe(15);
});
