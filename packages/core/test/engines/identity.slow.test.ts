import { readdirSync } from 'node:fs';
import path from 'node:path';
import { difftool, page, readJson, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { withOneCache } from '../reuse/support.ts';

const BOTH = ['--engine', 'chromium', '--engine', 'firefox'];
const shop = (css = '', price = '"$40"') =>
  page(`<h1>Shop</h1><p>Boots, <b id="b"></b> a pair</p><h2>Sale</h2><script>b.append(${price})</script>`, css);
const byEngine = ({ summary }, field) =>
  Object.fromEntries(summary.routes.map((route) => [route.engine, route[field]]));

test('each engine has its own reference, folder, history, shard and approval, and a fault in one alone says so', async () => {
  const pages = { '/': shop() };
  const [{ url }, cwd, run] = [await serve(pages), scratchFolder(), withOneCache()];
  const compare = (...flags) => run(['--baseline', 'shots', url, '--viewport', '400x300', ...flags], { cwd });
  const saved = () => readJson(path.join(cwd, 'shots'), 'manifest.json').shots;

  await compare();
  const [first] = saved();
  const added = await compare(...BOTH);
  expect(byEngine(added, 'status')).toEqual({ chromium: 'unchanged', firefox: 'added' });
  expect(saved()).toMatchObject([first, { variant: { engine: 'firefox' } }]);
  expect(readdirSync(path.join(cwd, 'shots'), { recursive: true }).join()).not.toContain('chromium');

  pages['/'] = shop(
    'h2{color:red} @supports (-moz-appearance:none){h1{color:blue}}',
    '"$" + (document.body.computedStyleMap && 40)',
  );
  // The baseline's engines are taken without being named.
  const changed = await compare();
  expect(byEngine(changed, 'outDir')).toEqual({ chromium: 'root-chromium', firefox: 'root-firefox' });
  expect(Object.fromEntries(changed.summary.causes.map(({ selector, engines }) => [selector, engines]))).toEqual({
    h2: undefined,
    h1: ['firefox'],
    '#b': ['firefox'],
  });
  expect(changed.stdout).toContain('"$40" now reads "$undefined" (only in Firefox)');
  expect(changed.stdout).toMatch(/h1 .*color .*\(only in Firefox\)/);
  expect(
    readJson(changed.out, 'history.json')
      .ratios.map(({ variant }) => variant)
      .toSorted(),
  ).toEqual(['400x300 light en-US', '400x300 light en-US firefox']);

  for (const shard of [1, 2]) await compare('--shard', `${shard}/2`, '--out', `part-${shard}`);
  const merged = await difftool(['merge', 'part-1', 'part-2', '--out', 'merged'], { cwd });
  expect(merged.summary.causes).toEqual(changed.summary.causes);

  expect((await difftool(['approve', '--engine', 'firefox'], { cwd })).code).toBe(0);
  expect(byEngine(await compare(), 'status')).toEqual({ chromium: 'changed', firefox: 'unchanged' });
});
