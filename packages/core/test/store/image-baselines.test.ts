import { cpSync, existsSync, readdirSync, readFileSync, renameSync, watch } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { difftool, scratchFolder, startDifftool, writeFiles } from '@difftool/testkit';
import { blot, byRoute, filesIn, projectWith, stateOf } from '../support.ts';

const holds = (cwd: string, file: string, pixels: number) => readFileSync(path.join(cwd, file)).equals(blot(pixels));

test('a missing reference is saved from head, as added with a warning', async () => {
  const cwd = scratchFolder({ 'new/a.png': blot(1), 'new/deep/b.png': blot(2) });

  const first = await difftool(['--baseline', 'refs', 'new'], { cwd });
  expect([first.code, first.summary.routes]).toMatchObject([
    0,
    [
      { status: 'added', verdict: 'warning' },
      { status: 'added', verdict: 'warning' },
    ],
  ]);
  expect(filesIn(path.join(cwd, 'refs'))).toEqual(['a.png', 'deep/b.png']);

  const before = stateOf(path.join(cwd, 'refs'));
  const second = await difftool(['--baseline', 'refs', 'new', '--overwrite', 'true'], { cwd });
  expect([second.summary.verdict, stateOf(path.join(cwd, 'refs'))]).toEqual(['pass', before]);
});

test('in CI a missing reference fails and is not saved, and the command that it names makes it', async () => {
  const cwd = scratchFolder({ 'shot.png': blot(1) });
  const env = { CI: 'true' };

  const run = await difftool(['--baseline', 'refs/home.png', 'shot.png'], { cwd, env });
  expect([run.code, existsSync(path.join(cwd, 'refs'))]).toEqual([1, false]);

  const command = /`difftool (.*?)`/.exec(run.stdout)![1].split(' ');
  expect((await difftool(command, { cwd })).code).toBe(0);
  expect((await difftool(['--baseline', 'refs/home.png', 'shot.png'], { cwd, env })).summary.verdict).toBe('pass');
});

test.each([
  ['false', 0, 0],
  ['aboveVariation', 0, 500],
  ['true', 5, 500],
])('--overwrite %s compares first, and leaves %i and %i', async (mode, small, large) => {
  const cwd = projectWith({ 'small.png': 5, 'large.png': 500, 'cut.png': 0 }, { 'new/cut.png': 'text' });

  const { summary } = await difftool(['--baseline', 'old', 'new', '--overwrite', mode], { cwd, env: { CI: '1' } });

  expect(byRoute(summary, 'diffPixels')).toMatchObject({ 'small.png': 5, 'large.png': 500 });
  expect(byRoute(summary, 'verdict')).toMatchObject({ 'large.png': 'fail' });
  expect([
    holds(cwd, 'old/small.png', small),
    holds(cwd, 'old/large.png', large),
    holds(cwd, 'old/cut.png', 0),
  ]).toEqual([true, true, true]);
});

test('--base is never written, not even by approve unless it is named', async () => {
  const cwd = projectWith({ 'a.png': 500 }, { 'new/b.png': blot(0) });
  const before = stateOf(path.join(cwd, 'old'));

  await difftool(['old', 'new'], { cwd });
  const refused = await difftool(['approve'], { cwd });
  expect([refused.code, refused.stderr, stateOf(path.join(cwd, 'old'))]).toEqual([
    2,
    expect.stringContaining('--base is never written'),
    before,
  ]);

  await difftool(['approve', '--baseline', 'old'], { cwd });
  expect(holds(cwd, 'old/a.png', 500)).toBe(true);
});

test('approve takes some routes and then the rest, from an artifact on another machine', async () => {
  const files = { 'old/gone.png': blot(0), 'new/fresh.png': blot(7), 'new/cut.png': 'text' };
  const [ci, laptop] = [1, 2].map(() =>
    projectWith({ 'a.png': 100, 'b.png': 200, 'same.png': 0, 'cut.png': 0 }, files),
  );
  const run = await difftool(['--baseline', 'old', 'new'], { cwd: ci, env: { CI: 'true' } });
  renameSync(run.out, path.join(laptop, 'artifact'));
  const untouched = () => Object.entries(stateOf(path.join(laptop, 'old'))).filter(([name]) => /same|cut/.test(name));
  const before = untouched();

  const some = await difftool(['approve', 'artifact', '--routes', 'a.png'], { cwd: laptop });
  expect([some.code, holds(laptop, 'old/a.png', 100), holds(laptop, 'old/b.png', 0)]).toEqual([0, true, true]);

  const rest = await difftool(['approve', 'artifact'], { cwd: laptop });
  expect([rest.code, rest.stderr]).toEqual([1, expect.stringContaining('cut.png was not approved')]);
  expect(filesIn(path.join(laptop, 'old'))).toEqual(['a.png', 'b.png', 'cut.png', 'fresh.png', 'same.png']);
  expect([holds(laptop, 'old/b.png', 200), untouched()]).toEqual([true, before]);
});

test.each([
  ['a reference that changed since', { 'old/b.png': blot(9) }, ['--routes', 'a.png'], /has changed since the run/],
  [
    'a head shot that was altered',
    { 'diff-output/b.png/head.png': blot(9) },
    [],
    /head shot of b\.png is missing .*or was altered/,
  ],
  ['a route that the run lacks', {}, ['--routes', 'c.png'], /has no route "c\.png"/],
])('approve refuses %s, and writes nothing', async (_name, files, flags, message) => {
  const cwd = projectWith({ 'a.png': 100, 'b.png': 200 });
  await difftool(['--baseline', 'old', 'new'], { cwd });
  const before = stateOf(path.join(writeFiles(cwd, files), 'old'));

  const run = await difftool(['approve', ...flags], { cwd });

  expect([run.code, run.stderr, stateOf(path.join(cwd, 'old'))]).toEqual([2, expect.stringMatching(message), before]);
});

test("an artifact's summary cannot make approve write outside the baseline", async () => {
  const cwd = projectWith({ 'a.png': 0 }, { 'new/fresh.png': blot(7) });
  const run = await difftool(['--baseline', 'old', 'new'], { cwd, env: { CI: 'true' } });
  const summary = JSON.stringify(run.summary);

  for (const forged of [
    summary.replace('"route":"fresh.png"', '"route":"../escaped.png"'),
    summary.replace('"baseline":"old"', '"baseline":"../escaped"'),
  ]) {
    const refused = await difftool(['approve'], { cwd: writeFiles(cwd, { 'diff-output/summary.json': forged }) });
    expect(refused.code).toBe(2);
  }
  expect([existsSync(path.join(cwd, 'escaped.png')), existsSync(path.join(cwd, '../escaped'))]).toEqual([false, false]);
});

test('killed in the middle of approve, every reference is whole, and approving again finishes', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `${index}.png`);
  const cwd = projectWith(Object.fromEntries(names.map((name, index) => [name, index + 1])));
  await difftool(['--baseline', 'old', 'new'], { cwd });
  cpSync(path.join(cwd, 'old'), path.join(cwd, 'original'), { recursive: true });

  const { child, result } = startDifftool(['approve'], { cwd });
  const watcher = watch(path.join(cwd, 'old'), (_event, name) => name?.endsWith('.png') && child.kill('SIGKILL'));
  await result;
  watcher.close();

  const isNew = names.map((name, index) => holds(cwd, `old/${name}`, index + 1));
  expect(isNew).toContain(true);
  expect(names.filter((name, index) => !isNew[index] && !holds(cwd, `old/${name}`, 0))).toEqual([]);
  expect(
    (await difftool(['old', 'original', '--out', 'check', '--images', 'none'], { cwd })).summary.routes,
  ).toHaveLength(300);
  expect((await difftool(['approve'], { cwd })).code).toBe(0);
  expect(readdirSync(path.join(cwd, 'old')).sort()).toEqual(names.toSorted());
  expect(names.filter((name, index) => !holds(cwd, `old/${name}`, index + 1))).toEqual([]);
});

test('approve does not empty a baseline for a run whose head was empty, unless the routes are named', async () => {
  const cwd = scratchFolder({ 'old/a.png': blot(0), 'old/b.png': blot(0), 'new/log.txt': 'the shots failed' });
  await difftool(['--baseline', 'old', 'new'], { cwd });

  const refused = await difftool(['approve'], { cwd });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('would empty the baseline')]);

  await difftool(['approve', '--routes', 'a.png'], { cwd });
  expect(filesIn(path.join(cwd, 'old'))).toEqual(['b.png']);
});

test("approve writes to the run's baseline, not the config's, and needs none of the config's secrets", async () => {
  const config = JSON.stringify({ baseline: 'light', header: 'x-key: ${PREVIEW_KEY}' });
  const cwd = scratchFolder({ 'new/a.png': blot(1), 'microlink-difftool.json': config });
  await difftool(['--baseline', 'dark', 'new'], { cwd, env: { CI: 'true', PREVIEW_KEY: 'hush-hush' } });

  const run = await difftool(['approve'], { cwd });

  expect([run.code, holds(cwd, 'dark/a.png', 1), existsSync(path.join(cwd, 'light'))]).toEqual([0, true, false]);
});

test("a baseline inside head's folder is no part of head", async () => {
  const cwd = scratchFolder({ 'shots/a.png': blot(1) });
  await difftool(['--baseline', 'shots/refs', 'shots'], { cwd });

  const { summary } = await difftool(['--baseline', 'shots/refs', 'shots'], { cwd });

  expect(byRoute(summary, 'status')).toEqual({ 'a.png': 'unchanged' });
});

test('approve takes routes as a comparison does, but no empty list, and says when the baseline has gone', async () => {
  const cwd = projectWith({ 'a.png': 100, 'deep/b.png': 100, 'back\\slash.png': 100 });
  await difftool(['--baseline', 'old', 'new'], { cwd });
  const approved = () => ['a.png', 'deep/b.png', 'back\\slash.png'].map((name) => holds(cwd, `old/${name}`, 100));

  expect([(await difftool(['approve', '--routes', ''], { cwd })).code, approved()]).toEqual([2, [false, false, false]]);
  await difftool(['approve', '--routes', './deep'], { cwd });
  expect(approved()).toEqual([false, true, false]);
  await difftool(['approve'], { cwd });
  expect(approved()).toEqual([true, true, true]);

  renameSync(path.join(cwd, 'old'), path.join(cwd, 'moved'));
  expect((await difftool(['approve'], { cwd })).stderr).toContain('The baseline old is not there');
});
