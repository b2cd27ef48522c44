import { expect, test } from 'vitest';
import { breakpointsIn } from '../../src/capture/browser/breakpoints.ts';
import { widthsToMeasure } from '../../src/explain/defects/sweep.ts';

test.each([
  ['(min-width: 768px)', [768]],
  ['screen and (max-width: 767.98px)', [768]],
  ['(max-width: 600px)', [601]],
  ['(width >= 40rem)', [640]],
  ['(width < 48em)', [768]],
  ['(600px < width <= 900px)', [901, 601]],
  ['(min-height: 500px), print', []],
])('%s begins layouts at %j', (query, widths) => {
  expect(breakpointsIn(query)).toEqual(widths);
});

test('a sweep measures both ends, each breakpoint, and enough between them', () => {
  expect(widthsToMeasure([768, 1024, 200, 1920, 768])).toEqual([320, 544, 768, 896, 1024, 1232, 1440]);
  expect(widthsToMeasure(Array.from({ length: 2000 }, (_, width) => width)).length).toBeLessThan(30);
});
