import { expect, test } from 'vitest';
import { withNewCache } from '../reuse/support.ts';
import { runCases } from './cases.ts';
import { CHANCE } from './chance.cases.ts';
import { NOT_READY } from './not-ready.cases.ts';
import { HIDDEN_BY_US, UNSEEN } from './unseen.cases.ts';

// With the cache, as by default. The slow suite repeats them without it.
test.each([
  ['a page is waited for until it has its content, and is an error if it never does', NOT_READY],
  ['luck makes no route fail, and noise hides no change', CHANCE],
  ['whatever a visitor can scroll to is compared', UNSEEN],
  ['masks and hidden overlays take nothing else with them', HIDDEN_BY_US],
])('%s', async (_, cases) => {
  const { got, wanted } = await runCases(cases, [], withNewCache());
  expect(got).toEqual(wanted);
});
