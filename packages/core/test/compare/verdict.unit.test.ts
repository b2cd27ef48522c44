import { expect, test } from 'vitest';
import { areaCovered } from '../../src/compare/ignored-areas.ts';
import { routeVerdict } from '../../src/model/verdict.ts';

const USUAL = { threshold: 0.001, warningThreshold: 0.02 };
const NO_ROOM = { threshold: 0.01, warningThreshold: 0.01 };

test.each([
  ['exactly at the passing limit', 'pass', 0.001, false, USUAL],
  ['just past it', 'warning', 0.0011, true, USUAL],
  ['exactly at the failing limit', 'warning', 0.02, true, USUAL],
  ['just past that', 'fail', 0.0201, true, USUAL],
  ['not a number', 'fail', Number.NaN, false, USUAL],
  ['passing only once aligned', 'warning', 0, true, USUAL],
  ['passing only once aligned, with no room for warnings', 'fail', 0, true, NO_ROOM],
])('a ratio %s gives %s', (_name, expected, ratio, differsUnaligned, limits) => {
  expect(routeVerdict({ status: 'changed', diffRatio: ratio, differsUnaligned, limits })).toBe(expected);
});

test('boxes that overlap cover their pixels once', () => {
  const square = (x: number, y: number, size: number) => ({ x, y, width: size, height: size });

  expect(areaCovered([square(0, 0, 10), square(5, 5, 10), square(6, 6, 2), square(100, 100, 1)])).toBe(176);
});
