import { expect, test } from 'vitest';
import { compareWithHistory } from '../../src/conclude/history.ts';

function outcomeOf(prior: number[], current: (number | 'error')[]) {
  const routes = current.map((ratio, index) => ({
    route: '/',
    viewport: `v${index}`,
    status: ratio === 'error' ? 'error' : 'changed',
    diffRatio: ratio === 'error' ? 1 : ratio,
  }));
  return compareWithHistory(
    routes,
    prior.map((ratio, index) => ({ route: '/', variant: `v${index}`, ratio })),
    0.001,
    true,
  );
}

test.each([
  ['growth by more than the threshold and a tenth', [0.01], [0.0111], true],
  ['growth by exactly the threshold', [0.002], [0.003], false],
  ['growth by exactly a tenth', [0.1], [0.11], false],
  ['half of the variants', [0, 0], [0.5, 0], false],
  ['more than half of the variants', [0, 0, 0], [0.5, 0.5, 0], true],
  ['one of two, the other being new', [0], [0.5, 0.5], false],
  ['an error', [0], ['error'], false],
])('%s, from %j to %j: regressed is %s', (_name, prior, current, regressed) => {
  expect(outcomeOf(prior, current).regressions.length > 0).toBe(regressed);
});

test('a history that shares nothing with the run fails the gate', () => {
  expect(outcomeOf([], [0]).gates).toMatchObject([{ value: null, ok: false }]);
});
