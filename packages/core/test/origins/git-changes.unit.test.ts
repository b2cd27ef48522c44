import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder, writeFiles } from '@difftool/testkit';
import { commit, git, scratchRepository } from '@difftool/testkit/git';
import { expect, test } from 'vitest';
import { changesIn, repositoryAt } from '../../src/origins/git-changes.ts';
import { pathsIn } from '../../src/origins/repository-paths.ts';

/** The lines that each changed file gained. */
async function gainedIn(cwd, more = {}) {
  const files = await changesIn(await repositoryAt(cwd), {
    since: undefined,
    leftOut: [],
    env: {},
    onNote() {},
    ...more,
  });
  const gained = ({ hunks }) => hunks.flatMap(({ lines }) => lines.filter((line) => /^\+./.test(line)));
  return Object.fromEntries(files.map((file) => [file.file, gained(file).join()]));
}

test("a branch's changes are its commits, its uncommitted edits and its new files, and not what main got since", async () => {
  const root = scratchRepository({ 'web/a.css': 'a\n', 'b é.css': 'b\n', 'c.css': 'c\n', '.gitignore': 'dist\n' });
  git(root, 'switch', '--quiet', '--create', 'work');
  commit(root, { 'web/a.css': 'committed\n', 'logo.png': Buffer.from([0, 1, 2]) });
  git(root, 'switch', '--quiet', 'main');
  commit(root, { 'c.css': 'by others\n' });
  git(root, 'switch', '--quiet', 'work');
  writeFiles(root, {
    'b é.css': 'uncommitted\n',
    'new.css': 'new\n',
    'dist/a.css': 'built\n',
    'out/report.html': 'ours\n',
  });
  git(root, 'config', 'diff.noprefix', 'true');
  git(root, 'config', 'color.ui', 'always');

  expect(await gainedIn(path.join(root, 'web'), { leftOut: [path.join(root, 'out')] })).toEqual({
    'web/a.css': '+committed',
    'b é.css': '+uncommitted',
    'new.css': '+new',
    'logo.png': '',
  });
});

test("a clone goes by its remote's default branch, whose own unpushed commits count", async () => {
  const remote = scratchRepository({ 'a.css': 'a\n' });
  git(remote, 'branch', '--move', 'develop');
  const clone = scratchFolder();
  git(clone, 'clone', '--quiet', remote, '.');
  commit(clone, { 'a.css': 'unpushed\n' });
  expect(await gainedIn(clone)).toEqual({ 'a.css': '+unpushed' });
  expect(await gainedIn(clone, { since: git(clone, 'rev-parse', 'HEAD') })).toEqual({});
});

test('a link that leads out of the repository is not read', async () => {
  const [root, outside] = [scratchRepository({ 'a.css': 'a\n' }), scratchFolder({ 'private.css': 'private\n' })];
  symlinkSync(path.join(outside, 'private.css'), path.join(root, 'file.css'));
  symlinkSync(outside, path.join(root, 'folder'));
  expect(await gainedIn(root)).toEqual({ 'file.css': '', folder: '' });
});

test('a folder outside git is no repository', async () => {
  expect(await repositoryAt(scratchFolder())).toBeNull();
});

const FILES = ['apps/shop/src/App.jsx', 'apps/admin/src/App.jsx', 'apps/shop/src/Cart.jsx'];

test.each([
  ['the only file that ends so', 'src/Cart.jsx', '', [], 'apps/shop/src/Cart.jsx'],
  ['the one in the working directory', 'src/App.jsx', 'apps/admin/', [], 'apps/admin/src/App.jsx'],
  ['the one that changed', 'src/App.jsx', '', ['apps/shop/src/App.jsx'], 'apps/shop/src/App.jsx'],
  ['none, where two fit', 'src/App.jsx', '', [], null],
  ["the end of the builder's own path", '/build/7/apps/shop/src/App.jsx', '', [], 'apps/shop/src/App.jsx'],
  ['none, for a path elsewhere on a machine', '/etc/passwd', '', [], null],
])('a source is %s', (_, source, prefix, changed, expected) => {
  expect(pathsIn(FILES, prefix, changed)(source)).toBe(expected);
});
