import { readdirSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { cacheKeyOf, ShotCache } from '../../src/store/shot-cache.ts';

const rethrow = (error) => {
  throw error;
};
const held = async (folder, names) => {
  const cache = new ShotCache(folder, rethrow);
  const results = await Promise.all(names.map((name) => cache.resultFor(cacheKeyOf(name))));
  return names.filter((_, at) => results[at]);
};

test("past its size, the cache loses what was used longest ago and a killed run's leftovers, but no file of the user's", async () => {
  const leftover = `.${cacheKeyOf('killed')}.png.partial`;
  const folder = scratchFolder({ 'notes.json': 'x'.repeat(5000), [leftover]: 'x'.repeat(1000) });
  const earlier = new ShotCache(folder, rethrow);
  for (const name of ['old', 'used']) await earlier.putResult(cacheKeyOf(name), Buffer.alloc(1000, name));
  for (const name of readdirSync(folder)) utimesSync(path.join(folder, name), 1000, 1000);

  const cache = new ShotCache(folder, rethrow, 2500);
  await cache.resultFor(cacheKeyOf('used'));
  await cache.putResult(cacheKeyOf('new'), Buffer.alloc(1000, 'new'));
  await cache.close();

  expect(await held(folder, ['old', 'used', 'new'])).toEqual(['used', 'new']);
  expect(readdirSync(folder).filter((name) => !name.endsWith('.bin'))).toEqual(['notes.json']);
});

test('a folder that cannot be written is reported, and fails nothing', async () => {
  const failures = [];
  const cache = new ShotCache(path.join(scratchFolder({ file: '' }), 'file/shots'), (error) => failures.push(error));

  await cache.putResult(cacheKeyOf('a'), Buffer.alloc(1));
  await cache.close();

  expect(failures).toHaveLength(1);
});

test('what several writers put at the same time is kept, whole', async () => {
  const folder = scratchFolder();
  const names = Array.from({ length: 30 }, (_, index) => `shot ${index}`);
  const writers = Array.from({ length: 3 }, () => new ShotCache(folder, rethrow));
  for (const name of names)
    await Promise.all(writers.map((cache) => cache.putResult(cacheKeyOf(name), Buffer.alloc(600_000, name))));

  expect(await held(folder, names)).toEqual(names);
  expect(readdirSync(folder)).toHaveLength(names.length);
});
