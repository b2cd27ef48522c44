import path from 'node:path';
import { difftool, REPOSITORY } from '@difftool/testkit';
import { expect, test } from 'vitest';

test('the example shop ends as its README says', async () => {
  const { code, summary } = await difftool(
    ['base', 'head'].map((side) => path.join(REPOSITORY, 'examples/shop', side)),
  );
  const outcomes = summary.routes.map(({ route, verdict, changes }) => [
    route,
    [verdict, ...new Set(changes.map(({ kind }) => kind))],
  ]);
  expect(Object.fromEntries(outcomes)).toEqual({
    '/': ['warning', 'inserted', 'changed'],
    '/monstera': ['warning', 'changed'],
    '/plants': ['pass', 'changed'],
    '/care': ['warning', 'faint'],
    '/about': ['pass'],
    '/delivery': ['pass'],
  });
  expect(summary.causes.map(({ selector }) => selector).toSorted()).toEqual([
    '.button',
    '.tip',
    'div.promo',
    'span.price',
  ]);
  expect([code, summary.verdict]).toEqual([0, 'warning']);
});
