import { expect, test } from 'vitest';
import { breaksTheRun, canBeApproved, routeVerdict, runVerdict } from '../../src/model/verdict.ts';

const limits = { threshold: 0.001, warningThreshold: 0.02 };

test.each([
  ['an error, however few pixels differ', 'fail', { status: 'error', diffRatio: 0 }],
  ['a new page', 'pass', { status: 'added' }],
  ['a new page that becomes its own reference', 'warning', { status: 'added', newReference: 'accepted' }],
  ['a new page that had to have a reference', 'fail', { status: 'added', newReference: 'missing' }],
  ['a page or an image that is gone', 'warning', { status: 'removed' }],
  ['an unchanged page with a warning', 'warning', { status: 'unchanged', diffRatio: 0, hasWarnings: true }],
  ['a failing page with a warning', 'fail', { status: 'changed', diffRatio: 0.5, hasWarnings: true }],
  ['a page that grew within the limit', 'pass', { status: 'size-changed', diffRatio: 0.0005 }],
])('%s gives %s', (_, expected, facts) => {
  expect(routeVerdict({ diffRatio: 1, limits, ...facts })).toBe(expected);
});

test.each([
  [['pass', 'pass'], false, 'pass'],
  [['pass', 'warning'], false, 'warning'],
  [['fail', 'warning'], false, 'fail'],
  [['pass'], true, 'fail'],
])('a run of %j, with a failed gate: %s, gives %s', (verdicts, hasFailed, expected) => {
  expect(
    runVerdict(
      verdicts.map((verdict) => ({ verdict })),
      hasFailed,
    ),
  ).toBe(expected);
});

test('a page that was seen to be broken fails the run, and one that was not seen breaks it', () => {
  const codes = ['http-status', 'blank-page', 'login-wall', 'timeout', 'unreadable', 'capture-failed'];
  expect(codes.filter(breaksTheRun)).toEqual(['timeout', 'unreadable', 'capture-failed']);
});

test('an error and an unchanged route cannot be approved', () => {
  const statuses = ['unchanged', 'changed', 'size-changed', 'added', 'removed', 'error'];
  expect(statuses.filter((status) => !canBeApproved({ status }))).toEqual(['unchanged', 'error']);
});
