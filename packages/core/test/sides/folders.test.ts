import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { difftool, paint, scratchFolder } from '@difftool/testkit';
import { blot, byRoute, filesIn, projectWith } from '../support.ts';

test('folders are paired by relative path, and shown worst first', async () => {
  const cwd = projectWith(
    { 'same.png': 0, 'a/b/c/deep.png': 100, 'LOUD.PNG': 500, 'tiny.png': 4 },
    {
      'old/gone.png': blot(0),
      'new/fresh.png': blot(0),
      'old/case.PNG': blot(0),
      'new/case.png': blot(300),
      'old/cafe\u0301.png': blot(0),
      'new/caf\u00e9.png': blot(0),
      'new/notes.txt': '',
      'new/._same.png': 'macOS',
    },
  );

  const run = await difftool(['old', 'new'], { cwd });

  expect(byRoute(run.summary, 'status')).toEqual({
    'LOUD.PNG': 'changed',
    'a/b/c/deep.png': 'changed',
    'cafe\u0301.png': 'unchanged',
    'case.PNG': 'changed',
    'fresh.png': 'added',
    'gone.png': 'removed',
    'same.png': 'unchanged',
    'tiny.png': 'changed',
  });
  expect(run.summary).toMatchObject({ provider: null, exitCode: 1, counts: { pass: 4, warning: 2, fail: 2 } });
  expect(byRoute(run.summary, 'outDir')).toMatchObject({
    'same.png': null,
    'a/b/c/deep.png': 'a-b-c-deep.png',
    'gone.png': 'gone.png',
  });
  expect(run.stdout.match(/^[✗!] (fail|warning) +\S+/gm)?.map((row) => row.split(/ +/)[2])).toEqual([
    'LOUD.PNG',
    'case.PNG',
    'gone.png',
    'a/b/c/deep.png',
  ]);
  expect(run.stdout).toMatch(/✓ pass +tiny\.png +0\.04% +1 area changed/);
});

test('a file that cannot be read is an error for its pair alone', async () => {
  const jpeg = Buffer.from([0xff, 0xd8, 0xff, 0xe0, ...Buffer.alloc(64)]);
  const cwd = projectWith(
    { 'fine.png': 0, 'cut.png': 0 },
    {
      'new/cut.png': blot(0).subarray(0, 60),
      'old/photo.jpg': jpeg,
      'new/photo.jpg': jpeg,
      'new/lone.png': 'text',
      'old/link.png': blot(0),
      'outside.png': blot(0),
    },
  );
  symlinkSync(path.join(cwd, 'outside.png'), path.join(cwd, 'new/link.png'));
  symlinkSync(path.join(cwd, 'new'), path.join(cwd, 'new/loop'));

  const { summary, code } = await difftool(['old', 'new'], { cwd });

  expect(code).toBe(2);
  expect(byRoute(summary, 'status')).toEqual({
    'cut.png': 'error',
    'fine.png': 'unchanged',
    'link.png': 'error',
    'lone.png': 'error',
    'photo.jpg': 'error',
  });
  expect(byRoute(summary, 'error')).toMatchObject({
    'cut.png': { side: 'head', code: 'unreadable', message: expect.stringContaining('new/cut.png') },
    'link.png': { message: expect.stringContaining('leads out of its folder') },
    'photo.jpg': { message: expect.stringContaining('JPEG') },
  });
});

test('nothing to compare exits 2', async () => {
  const cwd = scratchFolder({ 'old/a.png': blot(0), 'new/b.png': blot(0) });
  mkdirSync(path.join(cwd, 'empty'));

  const [empty, disjoint] = await Promise.all([
    difftool(['empty', 'empty', '--out', 'x'], { cwd }),
    difftool(['old', 'new'], { cwd }),
  ]);

  expect([empty.code, disjoint.code, disjoint.summary.verdict]).toEqual([2, 2, 'fail']);
  expect(empty.stderr).toContain('nothing to compare');
});

test.each([
  [
    ['--images', 'all'],
    ['a.png', 'b.png'],
  ],
  [[], ['b.png']],
  [['--images', 'none'], []],
])('with %j, images are written for %j', async (flags, folders) => {
  const run = await difftool(['old', 'new', ...flags], { cwd: projectWith({ 'a.png': 0, 'b.png': 100 }) });

  expect(
    filesIn(run.out)
      .filter((name) => name.endsWith('review.png'))
      .map((name) => path.dirname(name)),
  ).toEqual(folders);
  expect(run.summary.routes.flatMap((route) => route.outDir ?? [])).toEqual(folders);
});

test.each([
  [
    ['--routes', 'b.png', '--routes', '/a.png'],
    ['b.png', 'a.png'],
  ],
  [
    ['--routes', 'forms'],
    ['forms/c.png', 'forms/d.png'],
  ],
  [['--include', 'forms/**', '--exclude', '**/d.png'], ['forms/c.png']],
  [['--max-routes', '1'], ['a.png']],
])('%j filters to %j', async (flags, routes) => {
  const { summary } = await difftool(['old', 'new', ...flags], {
    cwd: projectWith({ 'a.png': 0, 'b.png': 0, 'forms/c.png': 0, 'forms/d.png': 0 }),
  });

  expect(summary.routes.map((route) => route.route)).toEqual(routes);
  expect(summary.notes.length).toBe(flags[0] === '--max-routes' ? 1 : 0);
});

test('two images of different sizes count what only one has in full', async () => {
  const cwd = scratchFolder({ 'a.png': paint(100, 100), 'b.png': paint(100, 110) });

  const run = await difftool(['a.png', 'b.png', '--no-align', '--json'], { cwd });

  expect(JSON.parse(run.stdout)).toEqual(run.summary);
  expect(run.summary.routes).toMatchObject([
    { status: 'size-changed', diffPixels: 1000, totalPixels: 11_000, aspectRatioMatch: false, outDir: '.' },
  ]);
});

test("a file's name stays text in the terminal, and NO_COLOR is honoured", async () => {
  const cwd = projectWith({ '\u001b[2J\n::error::x ##[error].png': 100, 'b.png': 0 });

  const plain = await difftool(['old', 'new'], { cwd, env: { FORCE_COLOR: '1', NO_COLOR: '1' } });
  const coloured = await difftool(['old', 'new'], { cwd, env: { FORCE_COLOR: '1' } });

  expect(plain.stdout + plain.stderr).not.toContain('\u001b');
  expect(plain.stdout + plain.stderr).not.toMatch(/^\s*::|##\[/m);
  expect(coloured.stdout).toContain('\u001b[33m! warning');
});
