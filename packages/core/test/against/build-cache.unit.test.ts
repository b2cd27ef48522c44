import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder, writeFiles } from '@difftool/testkit/files';
import { expect, test } from 'vitest';
import { BuildCache } from '../../src/sides/against/build-cache.ts';
import { linkPackages, packageFoldersIn } from '../../src/sides/against/link-packages.ts';

const HOUR = 3_600_000;
const fill = (folder) => Promise.resolve(writeFiles(folder, { site: 'x'.repeat(1000) }));

/** One run that needs one entry. Says whether that was kept. */
async function use(folder, key, lifetime = HOUR) {
  const cache = new BuildCache(folder, 2500);
  const { wasKept } = await cache.obtain(key, lifetime, fill);
  await cache.close();
  await sleep(10);
  return wasKept;
}

test("past the limit, what was used longest ago goes, and another's files stay", async () => {
  const folder = scratchFolder({ 'mine/notes.txt': '' });
  const kept = [];
  for (const key of ['a', 'b', 'a', 'c', 'a', 'b']) kept.push(await use(folder, key));

  expect(kept).toEqual([false, false, true, false, true, false]);
  expect(readdirSync(folder)).toHaveLength(3);
  expect(existsSync(path.join(folder, 'mine/notes.txt'))).toBe(true);
});

test('an entry that has expired is made again', async () => {
  const folder = scratchFolder();
  await use(folder, 'a', 5);
  expect(await use(folder, 'a')).toBe(false);
});

test('an entry that one run holds is neither used nor removed by another', async () => {
  const folder = scratchFolder();
  const [first, second] = [new BuildCache(folder), new BuildCache(folder, 0)];
  const held = await first.obtain('a', HOUR, fill);

  expect((await second.obtain('a', HOUR, fill)).wasKept).toBe(false);
  await second.close();

  expect(readdirSync(folder)).toEqual([path.basename(held.folder)]);
});

test("linked packages lead to the copy's own sources, and what tools write stays out of the original", () => {
  const from = scratchFolder({
    'node_modules/lib/index.js': 'lib',
    'node_modules/.prisma/client.js': 'original',
    'node_modules/.cache/old': '',
    'ui/index.js': 'original',
  });
  symlinkSync('../ui', path.join(from, 'node_modules/ui'));
  symlinkSync(path.join(from, 'ui'), path.join(from, 'node_modules/absolute'));
  const to = scratchFolder({ 'ui/index.js': 'copy' });
  const read = (root, name) => readFileSync(path.join(root, 'node_modules', name), 'utf8');

  linkPackages(from, to, packageFoldersIn(from, from));
  writeFileSync(path.join(to, 'node_modules/.prisma/client.js'), 'generated');

  expect(['lib', 'ui', 'absolute'].map((name) => read(to, `${name}/index.js`))).toEqual(['lib', 'copy', 'copy']);
  expect(read(from, '.prisma/client.js')).toBe('original');
  expect(existsSync(path.join(to, 'node_modules/.cache'))).toBe(false);
});
