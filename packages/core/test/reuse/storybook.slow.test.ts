import { builtStorybookPair } from '@difftool/testkit/storybook';
import { expect, test } from 'vitest';
import { reusedIn, withOneCache } from './support.ts';

test("of a Storybook's 60 stories, head loads only those of the edited component, and a rerun loads none", async () => {
  const { base, head } = builtStorybookPair();
  const args = [base, head, '--storybook'];
  const run = withOneCache();
  const routesWhere = ({ summary }, holds) => summary.routes.filter(holds).map(({ route }) => route);

  const [first, again] = [await run(args), await run(args)];

  const changed = routesWhere(first, ({ status }) => status !== 'unchanged');
  expect(changed).toEqual(Array(3).fill(expect.stringContaining('panel7--')));
  expect(routesWhere(first, ({ reused }) => !reused.includes('head'))).toEqual(changed);
  expect(Object.values(reusedIn(again))).toEqual(Array(60).fill('base head'));
  expect(again.summary.causes).toEqual(first.summary.causes);
});
