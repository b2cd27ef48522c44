import { chmodSync, existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder, writeFiles } from '@difftool/testkit';
import { commit, git, scratchRepository } from '@difftool/testkit/git';
import { expect, test } from 'vitest';
import { branchPoint, findRepository } from '../../src/sides/against/repository.ts';
import { committedSources, workTreeSources } from '../../src/sides/against/sources.ts';

/** main and feature have each moved on by one commit from `start`. */
function diverged() {
  const root = scratchRepository({ a: '1' });
  const start = git(root, 'rev-parse', 'HEAD');
  git(root, 'branch', 'feature');
  git(commit(root, { b: '1' }), 'switch', '--quiet', 'feature');
  return { root: commit(root, { c: '1' }), start };
}

function cloneOf(root, ...args) {
  const folder = scratchFolder();
  git(folder, 'clone', '--quiet', ...args, `file://${root}`, '.');
  return folder;
}

test('a branch that only the remote has is found under its plain name', async () => {
  const { root, start } = diverged();
  expect(await branchPoint(cloneOf(root), 'main')).toBe(start);
});

test('in the middle of a merge, base has what is being merged', async () => {
  const { root } = diverged();
  git(root, 'merge', '--no-commit', 'main');
  expect(await branchPoint(root, 'main')).toBe(git(root, 'rev-parse', 'main'));
});

test('a ref that cannot be base is refused with its cause and its remedy', async () => {
  const { root } = diverged();

  await expect(branchPoint(root, 'master')).rejects.toThrow(/no ref "master"\.\n.*The default branch is main\./);
  await expect(branchPoint(root, '--all')).rejects.toThrow('is not a git ref');
  await expect(findRepository(scratchFolder())).rejects.toThrow('--against needs git');
  const shallow = cloneOf(root, '--depth=1', '--no-single-branch');
  await expect(branchPoint(shallow, 'main')).rejects.toThrow(
    /shallow, and does not reach back.*\nRun git fetch --unshallow/,
  );
});

test('the remedy for a shallow clone of one branch works', async () => {
  const { root, start } = diverged();
  const clone = cloneOf(root, '--depth=1');

  const { message } = await branchPoint(clone, 'main').catch((error) => error);
  git(clone, .../Run git (.*),/.exec(message)[1].split(' '));

  expect(await branchPoint(clone, 'main')).toBe(start);
});

test("each side's copy has its own files, modes and submodules, and a history to ask", async () => {
  const theme = scratchRepository({ 'theme.css': 'old' });
  const root = scratchRepository({ 'gone.txt': '', 'build.sh': '', '.gitignore': 'ignored.txt' });
  chmodSync(path.join(root, 'build.sh'), 0o755);
  git(root, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', theme, 'theme');
  git(commit(root), 'tag', 'v1');
  writeFiles(root, { 'theme/theme.css': 'new', 'new.txt': '', 'ignored.txt': '', 'out/summary.json': '' });
  rmSync(path.join(root, 'gone.txt'));
  const [base, head] = [scratchFolder(), scratchFolder()];

  await committedSources(root, git(root, 'rev-parse', 'HEAD')).writeTo(base);
  await (await workTreeSources(root, [path.join(root, 'out')])).writeTo(head);

  const describe = (copy) => ({
    files: ['gone.txt', 'new.txt', 'ignored.txt', 'out'].filter((name) => existsSync(path.join(copy, name))),
    theme: readFileSync(path.join(copy, 'theme/theme.css'), 'utf8'),
    runs: (statSync(path.join(copy, 'build.sh')).mode & 0o100) > 0,
    version: git(copy, 'describe', '--tags'),
  });
  expect(describe(base)).toEqual({ files: ['gone.txt'], theme: 'old', runs: true, version: 'v1' });
  expect(describe(head)).toEqual({ files: ['new.txt'], theme: 'new', runs: true, version: 'v1' });
});
