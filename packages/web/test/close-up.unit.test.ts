import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstView, planCloseUp } from '../src/compare/close-up-plan.ts';

const SHEET = { width: 1280, height: 5000 };
const [LAPTOP, PHONE] = [
  { width: 780, height: 300 },
  { width: 355, height: 230 },
];
const plan = (box, room, density = 1) => planCloseUp({ box, sheet: SHEET, room, density });

test('any change is shown at a readable size, within the room, and all of it can be reached', async () => {
  const box = fc
    .record({
      x: fc.nat(1279),
      y: fc.nat(4999),
      width: fc.integer({ min: 1, max: 1280 }),
      height: fc.integer({ min: 1, max: 3000 }),
    })
    .map(({ x, y, width, height }) => ({ x, y, width: Math.min(width, 1280 - x), height: Math.min(height, 5000 - y) }));
  await fc.assert(
    fc.property(box, fc.constantFrom(LAPTOP, PHONE), fc.constantFrom(1, 2, 3), (change, room, density) => {
      const { frame, scale, area, isStacked } = plan(change, room, density);
      expect(scale * density).toBeGreaterThanOrEqual(0.799);
      expect(frame.width * (isStacked ? 1 : 2)).toBeLessThanOrEqual(room.width);
      expect(frame.height * (isStacked ? 2 : 1)).toBeLessThanOrEqual(room.height);
      expect([area.x <= change.x, area.x + area.width + 1 >= change.x + change.width]).toEqual([true, true]);
      expect([area.y <= change.y, area.y + area.height + 1 >= change.y + change.height]).toEqual([true, true]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test.each([
  ['a price', { width: 30, height: 14 }, { isStacked: false, scale: 2 }],
  ['a line of text', { width: 700, height: 20 }, { isStacked: true }],
  ['a column', { width: 200, height: 900 }, { isStacked: false, scale: 1 }],
])('on a laptop, %s is laid out to show the most', (_what, size, expected) => {
  expect(plan({ x: 100, y: 100, ...size }, LAPTOP)).toMatchObject(expected);
});

test('on a phone, a bar across the page opens at its text', () => {
  const bar = { x: 0, y: 0, width: 1280, height: 36 };
  expect(firstView(plan(bar, PHONE), bar, { x: 480, y: 10, width: 315, height: 26 })).toEqual({ x: 460, y: 0 });
});
