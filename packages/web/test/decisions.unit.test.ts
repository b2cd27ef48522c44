import { expect, test } from 'vitest';
import { changesFor, outcomeOf } from '../src/report/review/decisions.ts';

const items = [{ key: 'a' }, { key: 'b' }];

test.each([
  [{}, 'open'],
  [{ a: 'accepted' }, 'open'],
  [{ a: 'accepted', b: 'accepted' }, 'accepted'],
  [{ a: 'accepted', b: 'rejected' }, 'rejected'],
  [{ b: 'rejected' }, 'rejected'],
])('with %j a shot is %s', (marks, outcome) => {
  expect(outcomeOf({ items }, marks)).toBe(outcome);
});

test.each([
  ['leaves a rejection standing while something is open', { a: 'rejected' }, { b: 'accepted' }],
  ['overrules it when nothing is', { a: 'rejected', b: 'accepted' }, { a: 'accepted', b: 'accepted' }],
  ['a second time takes it back', { a: 'accepted', b: 'accepted' }, { a: null, b: null }],
])('accepting %s', (_what, marks, changes) => {
  expect(changesFor(items, 'accepted', marks)).toEqual(changes);
});
