import { expect, test } from 'vitest';
import { isCrashScreen } from '../src/agent/crash-screen.ts';

const shows = (text, failures = {}) =>
  isCrashScreen({ text, prose: text.length }, { thrown: [], lostData: false, ...failures });

test.each([
  ['Unexpected Application Error! 404 Not Found', {}],
  ['Application error: a client-side exception has occurred', {}],
  ['500 Internal Error', {}],
  ['Something went wrong. Try again.', { thrown: ['TypeError: x'] }],
  ['Failed to load your orders', { lostData: true }],
  [
    "Hoppla: Cannot read properties of null (reading 'map')",
    { thrown: ["TypeError: Cannot read properties of null (reading 'map')"] },
  ],
])('%s is a crash screen', (text, failures) => expect(shows(text, failures)).toBe(true));

test.each([
  ['Something went wrong? Write to us.', {}],
  ['500 ferns in stock', {}],
  ['Your orders: none yet', { thrown: ['TypeError: tracker is not a function'], lostData: true }],
  [`Error handling. ${'Catch what you can mend. '.repeat(20)}`, { thrown: ['TypeError: x'] }],
])('%s is content', (text, failures) => expect(shows(text, failures)).toBe(false));
