import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { difftool, page, paint, scratchFolder, serve, writeFiles } from '@difftool/testkit';
import { commit, git, scratchRepository } from '@difftool/testkit/git';
import { expect, test } from 'vitest';

const plain = paint(40, 40);
const marked = paint(40, 40, [{ x: 0, y: 0, width: 10, height: 10, colour: [0, 0, 0] }]);

test('a ref is compared with the work tree, which stays as it was', async () => {
  const cwd = scratchRepository({ 'shots/a.png': plain, 'shots/b.png': plain, '.gitignore': 'diff-output' });
  writeFiles(cwd, { 'shots/b.png': marked, 'shots/c.png': plain });
  const TMPDIR = scratchFolder();
  const { code, summary } = await difftool(['git:main:shots', 'git:WORKTREE:shots'], { cwd, env: { TMPDIR } });
  expect(summary).toMatchObject({ base: 'git:main:shots', head: 'git:WORKTREE:shots' });
  expect(summary.routes).toMatchObject([
    { route: 'a.png', status: 'unchanged' },
    { route: 'b.png', diffPixels: 100 },
    { route: 'c.png', status: 'added' },
  ]);
  expect(code).toBe(1);
  expect(JSON.stringify(summary)).not.toContain(TMPDIR);
  expect(git(cwd, 'status', '--porcelain')).toBe('M shots/b.png\n?? shots/c.png');
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith('difftool-git'))).toEqual([]);
});

test('a built site is captured at two refs', async () => {
  const cwd = scratchRepository({ 'site/index.html': page('<h1>Shop</h1>') });
  commit(cwd, { 'site/index.html': page('<h1>Shop</h1>', 'h1{background:navy}') });
  const { summary } = await difftool(['git:HEAD~1:site', 'git:HEAD:site'], { cwd });
  expect(summary.routes).toMatchObject([{ route: '/', status: 'changed', verdict: 'fail' }]);
});

test('saved shots are read at a ref, by their folder or by their manifest', async () => {
  const cwd = scratchRepository({ 'site/index.html': page('<h1>Shop</h1>') });
  await difftool(['capture', 'site', '--out', 'saved'], { cwd });
  commit(cwd);
  const { summary } = await difftool(['git:main:saved/manifest.json', 'git:main:saved'], { cwd });
  expect(summary.routes).toMatchObject([{ route: '/', status: 'unchanged' }]);
});

test('a Git LFS pointer is named as one, also when both sides have it', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 1234\n`;
  const cwd = scratchRepository({ 'shots/a.png': pointer });
  const { code, summary } = await difftool(['git:main:shots', 'shots'], { cwd });
  expect(summary.routes[0].error).toMatchObject({
    message: expect.stringMatching(/git:main:shots\/a.png.*Git LFS pointer/),
  });
  expect(code).toBe(2);
});

test('a ref that starts with a dash is refused', async () => {
  const cwd = scratchRepository({ 'a.png': plain });
  const { code, stderr } = await difftool(['git:--all:a.png', 'a.png'], { cwd });
  expect(code).toBe(2);
  expect(stderr).toContain('"--all" is not a git ref');
});

test('a remote image on a private address needs the flag, is fetched once, and keeps its query hidden', async () => {
  const store = await serve({ '/a.png': plain });
  const cwd = scratchFolder({ 'a.png': marked });
  const sides = [`${store.url}/a.png?signature=SIGNED-123`, 'a.png'];

  const refused = await difftool(sides, { cwd });
  expect([refused.code, store.requests.length]).toEqual([2, 0]);
  expect(refused.stdout + refused.stderr).toContain('--allow-private-urls');

  const allowed = await difftool([...sides, '--allow-private-urls'], { cwd });
  expect(allowed.summary.routes).toMatchObject([{ diffPixels: 100 }]);
  expect(store.requests).toMatchObject([{ method: 'GET', url: '/a.png?signature=SIGNED-123' }]);
  const written = ['summary.json', 'report.html'].map((name) => readFileSync(path.join(allowed.out, name), 'utf8'));
  expect([refused.stdout, refused.stderr, allowed.stdout, allowed.stderr, ...written].join()).not.toContain('SIGNED');
});

test('the work tree is an input like any other: the output neither replaces it nor is read as a part of it', async () => {
  const cwd = writeFiles(scratchRepository({ 'shots/head.png': plain }), { 'shots/head.png': marked });

  const refused = await difftool(['git:HEAD:shots/head.png', 'git:WORKTREE:shots/head.png', '--out', 'shots'], { cwd });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('head.png is an input')]);

  for (const _ of [1, 2]) {
    const { summary } = await difftool(['git:HEAD:shots', 'git:WORKTREE:shots', '--out', 'shots/result'], { cwd });
    expect(summary.routes).toMatchObject([{ route: 'head.png', diffPixels: 100 }]);
  }
});
