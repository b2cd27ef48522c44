import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { scratchFolder, writeFiles } from '@difftool/testkit';
import { commit, git, scratchRepository } from '@difftool/testkit/git';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { splitBatch } from '../../src/sides/git/blobs.ts';
import { checkOutToTemp } from '../../src/sides/git/index.ts';

function contentOf(target: string): unknown {
  if (statSync(target).isFile()) return readFileSync(target, 'utf8');
  return Object.fromEntries(readdirSync(target).map((name) => [name, contentOf(path.join(target, name))]));
}

async function read(spec: string, cwd: string): Promise<unknown> {
  const copy = await checkOutToTemp(spec, cwd);
  onTestFinished(() => copy.close());
  return contentOf(copy.path);
}

test('gives a folder or a file as it was at a ref, from wherever in the repository it runs', async () => {
  const old = { 'a.png': 'old', 'né [1] *.png': 'odd', 'empty.png': '', deep: { 'b.png': 'b' } };
  const repository = scratchRepository({
    'web/shots/a.png': 'old',
    'web/shots/né [1] *.png': 'odd',
    'web/shots/empty.png': '',
    'web/shots/deep/b.png': 'b',
    'web/shots-2/c.png': 'c',
  });
  git(repository, 'tag', '-a', 'v1', '-m', 'v1');
  commit(repository, { 'web/shots/a.png': 'new' });
  const web = path.join(repository, 'web');

  expect(await read('git:HEAD~1:web/shots', repository)).toEqual(old);
  expect(await read('git:v1:./shots/', web)).toEqual(old);
  expect(await read(`git:v1:${web}/shots`, web)).toEqual(old);
  expect(await read('git:v1:', path.join(web, 'shots'))).toEqual(old);
  expect(await read('git:v1:..', web)).toEqual({ web: { shots: old, 'shots-2': { 'c.png': 'c' } } });
  expect(await read('git:main:../shots/a.png', path.join(web, 'shots-2'))).toBe('new');
  expect(await read('git:main:shots/né [1] *.png', web)).toBe('odd');
});

test('changes nothing in the repository, runs no filter, and leaves nothing behind', async () => {
  const repository = scratchRepository({ 'shots/a.txt': 'one\n', '.gitattributes': '*.txt filter=shout eol=crlf' });
  git(repository, 'config', 'filter.shout.smudge', 'tr a-z A-Z');
  writeFiles(repository, { 'shots/a.txt': 'edited' });
  const before = contentOf(repository);

  const copy = await checkOutToTemp('git:main:shots', repository);
  expect(contentOf(copy.path)).toEqual({ 'a.txt': 'one\n' });
  await copy.close();
  await read('git:WORKTREE:shots', repository);

  expect(existsSync(path.dirname(copy.path))).toBe(false);
  expect(contentOf(repository)).toEqual(before);
});

test('WORKTREE has edits and untracked files, but not what is ignored or deleted', async () => {
  const repository = scratchRepository({ 'shots/a.png': 'a', 'shots/gone.png': 'x', '.gitignore': '*.tmp.png' });
  writeFiles(repository, { 'shots/a.png': 'edited', 'shots/new.png': 'new', 'shots/x.tmp.png': 'ignored' });
  rmSync(path.join(repository, 'shots/gone.png'));
  expect(await read('git:WORKTREE:shots', repository)).toEqual({ 'a.png': 'edited', 'new.png': 'new' });
  expect(await read('git:WORKTREE:shots/a.png', repository)).toBe('edited');
});

test.each(['main', 'WORKTREE'])('at %s, symlinks work inside the folder and never lead out', async (ref) => {
  const outside = scratchFolder({ 'private.png': 'private' });
  const repository = scratchRepository({ 'site/v2/a.png': 'a', 'other.png': 'other' });
  const links = {
    latest: 'v2',
    'absolute.png': path.join(outside, 'private.png'),
    folder: outside,
    'up.png': '../other.png',
    'chained.png': 'folder/private.png',
    parent: 'latest/../..',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(repository, 'site', name));
  commit(repository);
  expect(await read(`git:${ref}:site`, repository)).toEqual({ v2: { 'a.png': 'a' }, latest: { 'a.png': 'a' } });
  await expect(read(`git:${ref}:site/absolute.png`, repository)).rejects.toThrow('is a symlink');
});

test('WORKTREE does not read tracked files through a folder that became a link', async () => {
  const repository = scratchRepository({ 'shots/a.png': 'a', 'shots/sub/b.png': 'b' });
  rmSync(path.join(repository, 'shots/sub'), { recursive: true });
  symlinkSync(scratchFolder({ 'b.png': 'private' }), path.join(repository, 'shots/sub'));
  expect(await read('git:WORKTREE:shots', repository)).toEqual({ 'a.png': 'a' });
});

test.each([
  ['git:--output=x:shots', /not a git ref/],
  ['git:main..main:shots', /not a git ref/],
  ['git:main', /Write git:REF:PATH/],
  ['git::shots', /Write git:REF:PATH/],
  ['git:mian:shots', /no ref "mian"\.\nCheck its spelling/],
  ['git:main:shot', /main has no files at "shot"/],
  ['git:main:shots/manifest.json', /no files at "shots\/manifest.json"/],
  ['git:main:shots/*.png', /has no files/],
  ['git:WORKTREE:nothing', /WORKTREE has no files/],
  ['git:main:..', /outside the repository/],
])('%s is refused', async (spec, message) => {
  await expect(read(spec, scratchRepository({ 'shots/a.png': 'a' }))).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(message),
  });
});

test('says what a CI checkout lacks', async () => {
  const origin = commit(scratchRepository({ 'a.png': '1' }), { 'a.png': '2' });
  git(origin, 'branch', 'release');
  const clone = scratchFolder();
  git(clone, 'clone', '--depth=1', '--no-single-branch', pathToFileURL(origin).href, '.');
  await expect(read('git:HEAD~1:a.png', clone)).rejects.toThrow(/shallow.*fetch-depth: 0/);
  await expect(read('git:release:a.png', clone)).rejects.toThrow('Write origin/release');
});

test('names a missing repository and a missing object', async () => {
  await expect(read('git:main:shots', scratchFolder())).rejects.toThrow('inside a complete repository');
  const repository = scratchRepository({ 'a.png': 'a' });
  const id = git(repository, 'rev-parse', 'main:a.png');
  rmSync(path.join(repository, '.git/objects', id.slice(0, 2), id.slice(2)));
  await expect(read('git:main:a.png', repository)).rejects.toThrow(`object ${id} missing`);
});

test('blobs come out whole however the pipe cuts them', async () => {
  const roundTrip = async (blobs: Uint8Array[], size: number) => {
    const all = Buffer.concat(
      blobs.flatMap((blob) => [Buffer.from(`ab blob ${blob.length}\n`), blob, Buffer.from('\n')]),
    );
    const chunks = Array.from({ length: Math.ceil(all.length / size) }, (_, at) =>
      all.subarray(at * size, (at + 1) * size),
    );
    expect(await Readable.from(splitBatch(Readable.from(chunks))).toArray()).toEqual(
      blobs.map((blob) => Buffer.from(blob)),
    );
  };
  await fc.assert(fc.property(fc.array(fc.uint8Array({ max: 12 })), fc.integer({ min: 1, max: 40 }), roundTrip), {
    seed: 8,
  });
});
