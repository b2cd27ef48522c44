import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { difftool, page, REPOSITORY, scratchFolder, writeFiles } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { blot, filesIn, projectWith } from '../support.ts';

const shardsOf = (count: number, args: string[], cwd: string) =>
  Promise.all(
    Array.from({ length: count }, (_, index) =>
      difftool([...args, '--shard', `${index + 1}/${count}`, '--out', `parts/${index + 1}`], { cwd }),
    ),
  );

const contentOf = (folder: string) =>
  Object.fromEntries(
    filesIn(folder)
      .filter((name) => name !== '.difftool-files')
      .map((name) => [name, readFileSync(path.join(folder, name), 'base64')]),
  );

const images = () =>
  projectWith(
    { 'a.png': 100, 'b.png': 0, 'c.png': 100, 'd/e.png': 150, 'd-e.png': 0 },
    { 'new/f.png': blot(0), 'old/g.png': blot(0) },
  );

test('merged shards equal the run made whole: summary, gates, history, report and images', async () => {
  const cwd = images();
  const args = ['old', 'new', '--max-changes', '4', '--fail-on-regression'];
  for (const out of ['whole', 'merged']) await difftool(['old', 'new', '--out', out], { cwd });
  writeFiles(cwd, { 'new/d/e.png': blot(190) });

  const whole = await difftool([...args, '--out', 'whole'], { cwd });
  const shards = await shardsOf(3, args, cwd);
  const merged = await difftool(['merge', 'parts/3', 'parts/1', 'parts/2', '--out', 'merged'], { cwd });

  expect(shards.map((shard) => [shard.code, shard.summary.routes.length])).toEqual([
    [0, 3],
    [0, 2],
    [0, 2],
  ]);
  expect(whole.summary).toMatchObject({
    gates: [{ ok: false }, { ok: false }],
    regressions: [{ route: 'd/e.png' }],
    causes: [{ routes: ['a.png', 'c.png'] }],
  });
  expect([merged.code, merged.summary]).toEqual([1, whole.summary]);
  expect(contentOf(merged.out)).toEqual(contentOf(whole.out));
});

test('shards of a site give its causes once', async () => {
  const cwd = scratchFolder();
  const args = ['base', 'head'].map((side) => path.join(REPOSITORY, 'examples/shop', side));

  const whole = await difftool(args, { cwd });
  await shardsOf(2, args, cwd);
  const merged = await difftool(['merge', 'parts', '--out', 'merged'], { cwd });

  expect(whole.summary.causes.length).toBeGreaterThan(1);
  expect(merged.summary).toEqual(whole.summary);
});

test('a shard may be empty or hold only added routes, but the whole may not', async () => {
  const cwd = scratchFolder({ 'old/a.png': blot(0), 'new/b.png': blot(0) });

  const shards = await shardsOf(3, ['old', 'new'], cwd);
  const merged = await difftool(['merge', 'parts', '--out', 'merged'], { cwd });

  expect([...shards.map((shard) => shard.code), merged.code]).toEqual([0, 0, 0, 2]);
});

test('merge refuses a missing, repeated, foreign or incomplete shard', async () => {
  const cwd = images();
  await shardsOf(2, ['old', 'new'], cwd);
  await difftool(['old', 'new', '--shard', '2/2', '--threshold', '0', '--out', 'foreign'], { cwd });
  await difftool(['old', 'new', '--shard', '2/2', '--no-auto-ignore', '--out', 'noisy'], { cwd });
  await difftool(['old', 'new', '--out', 'whole'], { cwd });
  const refusal = async (...args: string[]) => {
    const run = await difftool(['merge', '--out', 'merged', ...args], { cwd });
    return `${run.code} ${run.stderr}`;
  };

  expect(await refusal('parts/1')).toMatch(/^2 .*Shard 2\/2 is missing/);
  expect(await refusal('parts/1', 'parts/2', 'parts/1')).toMatch(/^2 .*Shard 1\/2 is repeated/);
  expect(await refusal('parts/1', 'foreign')).toMatch(/^2 .*different runs/);
  expect(await refusal('parts/1', 'noisy')).toMatch(/^2 .*different runs/);
  expect(await refusal('whole')).toMatch(/^2 .*not a shard/);
  expect(await refusal('parts/1', 'old')).toMatch(/^2 .*old holds no summary\.json/);
  expect(await refusal('parts/1', 'parts/2', '--out', 'parts/1')).toMatch(/^2 .*is an input/);
  rmSync(path.join(cwd, 'parts/1/a.png/diff.png'));
  expect(await refusal('parts')).toMatch(/^2 .*lacks a\.png\/diff\.png/);
  expect(filesIn(path.join(cwd, 'merged'))).not.toContain('summary.json');
});

test("shards that seed one baseline in turn leave no page out, and merge needs none of the config's secrets", async () => {
  const pages = ['index', 'a', 'b', 'c'].map((name) => [`dist/${name}.html`, page(`<h1>${name}</h1>`)]);
  const config = { baseline: 'refs', viewport: '320x200', noAutoIgnore: true, header: 'x-key: ${PREVIEW_KEY}' };
  const cwd = scratchFolder({ ...Object.fromEntries(pages), 'microlink-difftool.json': JSON.stringify(config) });

  for (const index of [1, 2]) {
    await difftool(['dist', '--shard', `${index}/2`, '--out', `parts/${index}`], {
      cwd,
      env: { PREVIEW_KEY: 'hush-hush' },
    });
  }
  const { code, summary } = await difftool(['merge', 'parts'], { cwd });

  expect([code, summary.routes.map((route) => route.route)]).toEqual([0, ['/', '/a', '/b', '/c']]);
  expect(filesIn(path.join(cwd, 'refs')).filter((name) => name.endsWith('.png'))).toHaveLength(4);
});

test('a history that only the shards were given does not pass for no history yet', async () => {
  const cwd = projectWith({ 'a.png': 0 });
  await difftool(['old', 'new', '--persist-summary', 'kept.json'], { cwd });
  const history = ['--previous', 'kept.json'];
  await shardsOf(1, ['old', 'new', '--fail-on-regression', ...history], writeFiles(cwd, { 'new/a.png': blot(150) }));

  const without = await difftool(['merge', 'parts'], { cwd });

  expect([without.code, without.stderr]).toEqual([2, expect.stringContaining('Give --previous')]);
  expect((await difftool(['merge', 'parts', ...history], { cwd })).code).toBe(1);
});

test('shards may spell a side differently, but not be of different commits', async () => {
  const cwd = images();
  const shard = (index: number, head: string, GIT_COMMIT: string) =>
    difftool(['old', head, '--shard', `${index}/2`, '--out', `parts/${index}`], { cwd, env: { GIT_COMMIT } });
  await Promise.all([shard(1, 'new', 'aaa'), shard(2, './new/', 'aaa')]);
  expect((await difftool(['merge', 'parts'], { cwd })).code).toBe(0);

  await shard(1, 'new', 'bbb');

  expect((await difftool(['merge', 'parts'], { cwd })).stderr).toContain('shards of different runs');
});
