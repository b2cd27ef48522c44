import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { difftool, page, readJson, REPOSITORY, scratchFolder, writeFiles } from '@difftool/testkit';
import { block, compareSites } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

test('a page whose elements cannot be read still fails for its pixels, and says why it has no causes', async () => {
  // A field takes the place of its form's method of the same name, which reading the page calls.
  const trap = '<form><input type="hidden" name="hasAttributes"></form>';
  const run = await compareSites((colour) => ({ '/': page(block(colour) + (colour === 'red' ? trap : '')) }));

  expect([run.route('/').verdict, run.summary.causes]).toEqual(['fail', []]);
  expect(run.notes('/')).toMatch(/^head: Its elements could not be read.*hasAttributes/m);

  await difftool(['capture', run.head.url, '--out', 'saved'], { cwd: run.cwd });
  const later = await difftool(['saved', run.base.url], { cwd: run.cwd });
  expect(later.summary.routes[0].notes.join('\n')).toMatch(/^base: It was saved without its elements.*hasAttributes/m);
});

test("a saved snapshot that is damaged is named in its route's notes", async () => {
  const cwd = scratchFolder();
  cpSync(path.join(REPOSITORY, 'packages/core/test/fixtures/release-1.0'), cwd, { recursive: true });
  const manifest = readJson(cwd, 'before/manifest.json');
  const { snapshot } = manifest.shots[0];
  snapshot.sha256 = createHash('sha256').update('damaged').digest('hex');
  writeFiles(cwd, { [`before/${snapshot.file}`]: 'damaged', 'before/manifest.json': JSON.stringify(manifest) });

  const [route] = (await difftool(['before', 'after'], { cwd })).summary.routes;

  expect(route.status).toBe('changed');
  expect(route.notes.join('\n')).toContain(`${snapshot.file} is damaged`);
});
