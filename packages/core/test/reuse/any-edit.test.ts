import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { INPUTS, serveEditable } from './any-edit.ts';
import { resultOf, reusedIn, withOneCache } from './support.ts';

test('whichever one input is edited, on either side, a rerun finds what --no-cache finds', async () => {
  const edits = { base: {}, head: {} };
  const [base, head] = [await serveEditable(edits.base), await serveEditable(edits.head)];
  const routes = [...INPUTS, 'nothing'].map((input) => `/${input}/`);
  const args = [base.url, head.url, '--routes', JSON.stringify(routes), '--viewport', '640x480'];
  const run = withOneCache();

  const first = await run(args);
  expect(Object.values(reusedIn(first))).toEqual(routes.map(() => 'head'));

  const sides = await fc.sample(fc.constantFrom('base', 'head'), { seed: 7, numRuns: INPUTS.length });
  INPUTS.forEach((input, at) => (edits[sides[at]][`/${input}/`] = input));
  const [rerun, plain] = [await run(args), await run([...args, '--no-cache'])];

  expect(plain.summary.routes.filter(({ status }) => status === 'unchanged').map(({ route }) => route)).toEqual([
    '/nothing/',
  ]);
  expect(resultOf(rerun)).toEqual(resultOf(plain));
  expect(reusedIn(rerun)['/nothing/']).toBe('base head');
  expect(Object.values(reusedIn(plain)).join('')).toBe('');
  expect(rerun.stdout).toContain(`Reused ${rerun.summary.routes.flatMap(({ reused }) => reused).length} shots`);
});
