import path from 'node:path';
import { difftool, page, readJson, scratchFolder, serve, writeFiles } from '@difftool/testkit';
import { expect, test } from 'vitest';

const shop = (menu = 'Plants', colour = 'navy') =>
  page(`<h1>Shop</h1><details><summary>Menu</summary><p>${menu}</p></details>`, `h1{color:${colour}}`);
const [PLAIN, OPEN] = [{ path: '/' }, { path: '/', steps: [{ click: 'summary' }] }];
const flags = (...routes) => ['--routes', JSON.stringify(routes), '--viewport', '320x200', '--no-auto-ignore'];
const outcomes = ({ summary }) => summary.routes.map(({ part, status }) => [part, status]);
const savedParts = (cwd) => readJson(path.join(cwd, 'shots'), 'manifest.json').shots.map(({ part }) => part);

test("swapped states match a baseline of 1.0, and one that is given a name takes its reference's place", async () => {
  const pages = { '/': shop() };
  const [{ url }, cwd] = [await serve(pages), scratchFolder()];
  const run = (...routes) => difftool(['--baseline', 'shots', url, ...flags(...routes)], { cwd });
  await run(PLAIN, OPEN);
  expect(savedParts(cwd)).toEqual([undefined, 'click summary']);
  const manifest = readJson(path.join(cwd, 'shots'), 'manifest.json');
  manifest.shots[1].part = 'state 2';
  writeFiles(cwd, { 'shots/manifest.json': JSON.stringify(manifest) });

  expect(outcomes(await run(OPEN, PLAIN))).toEqual([
    ['state 2', 'unchanged'],
    [undefined, 'unchanged'],
  ]);
  await difftool(['capture', url, ...flags({ ...OPEN, name: 'menu' }, PLAIN), '--out', 'again'], { cwd });
  expect(outcomes(await difftool(['shots', 'again'], { cwd }))).toEqual([
    [undefined, 'unchanged'],
    ['menu', 'unchanged'],
  ]);

  pages['/'] = shop('Pots', 'red');
  const { summary } = await run({ ...OPEN, name: 'menu' }, PLAIN);
  const colour = summary.causes.find(({ type }) => type === 'style').id;
  const byCause = await difftool(['approve', '--cause', colour], { cwd });
  expect([byCause.code, byCause.stdout]).toEqual([
    0,
    expect.stringMatching(/^saved +\/\nleft +\/ \(menu\): it also changed by /),
  ]);
  expect((await difftool(['approve', '--cause', colour, '--name', 'menu'], { cwd })).code).toBe(1);
  for (const _twice of [1, 2])
    expect((await difftool(['approve', '--name', 'menu', '--viewport', '320x200'], { cwd })).code).toBe(0);
  expect(savedParts(cwd)).toEqual([undefined, 'menu']);
  expect(outcomes(await run(PLAIN, { ...OPEN, name: 'menu' }))).toEqual([
    [undefined, 'unchanged'],
    ['menu', 'unchanged'],
  ]);

  const twice = await run({ ...PLAIN, name: 'menu' }, { ...OPEN, name: 'menu' });
  expect([twice.code, twice.stderr]).toEqual([2, expect.stringContaining('Two states of / are called "menu"')]);
});

test('a state that is captured again by itself, or under a new name, replaces its own shot and no other', async () => {
  const [{ url }, cwd] = [await serve({ '/': shop() }), scratchFolder()];
  const capture = (...routes) => difftool(['capture', url, ...flags(...routes), '--out', 'shots'], { cwd });
  const steps = () =>
    readJson(path.join(cwd, 'shots'), 'manifest.json').shots.map(({ part, settings }) => [part, settings.steps.length]);
  await capture(PLAIN, OPEN);
  await capture(OPEN);
  expect(steps()).toEqual([
    [undefined, 0],
    ['click summary', 1],
  ]);
  await capture({ ...OPEN, name: 'menu' });
  expect(steps()).toEqual([
    [undefined, 0],
    ['menu', 1],
  ]);
});
