import { expect, test } from 'vitest';
import { runCases } from './cases.ts';
import { CHANCE } from './chance.cases.ts';
import { NOT_READY } from './not-ready.cases.ts';

test.each([
  ['a page is waited for until it has its content, and is an error if it never does', NOT_READY],
  ['luck makes no route fail, and noise hides no change', CHANCE],
])('%s', async (_, cases) => {
  const { got, wanted } = await runCases(cases);
  expect(got).toEqual(wanted);
});
