// Saved shots on both sides, which needs no browser.
import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { difftool, scratchFolder, writeFiles } from '@difftool/testkit';
import { byRoute, filesIn, readJson, stateOf } from '../support.ts';

/** `before/` and `after/`, each with `/` and `/noisy`. `edit` changes the shots that `before/` lists. */
function savedProject(edit = (shots) => shots, manifestName = 'manifest.json') {
  const cwd = scratchFolder();
  cpSync(path.join(import.meta.dirname, '../fixtures/release-1.0'), cwd, { recursive: true });
  const manifest = readJson(cwd, 'before/manifest.json');
  return writeFiles(cwd, { [`before/${manifestName}`]: JSON.stringify({ ...manifest, shots: edit(manifest.shots) }) });
}

test('a read-only baseline that lacks a reference warns, fails in CI, and is never written', async () => {
  const cwd = savedProject((shots) => shots.filter((shot) => shot.route === '/'), 'pinned.json');
  const before = stateOf(path.join(cwd, 'before'));
  const args = ['--baseline', 'before/pinned.json', 'after', '--overwrite', 'true'];

  const local = (await difftool(args, { cwd })).summary;
  const inCi = (await difftool(args, { cwd, env: { CI: 'true' } })).summary;

  expect([local, inCi].map((summary) => byRoute(summary, 'verdict')['/noisy'])).toEqual(['warning', 'fail']);
  expect(local.notes).toEqual([expect.stringContaining('--overwrite replaces nothing')]);
  expect(stateOf(path.join(cwd, 'before'))).toEqual(before);
});

test('a baseline named by a manifest that does not exist yet is seeded in that folder', async () => {
  const cwd = savedProject();
  const args = ['--baseline', 'refs/manifest.json', 'after'];

  await difftool(args, { cwd });

  expect(filesIn(path.join(cwd, 'refs'))).toEqual(filesIn(path.join(cwd, 'after')));
  expect((await difftool(args, { cwd })).summary.verdict).toBe('pass');
});

test('a saved page that was expected to answer 404, and that head lacks, is removed', async () => {
  const notFound = (shot) => ({
    ...shot,
    route: '/nowhere',
    settings: { ...shot.settings, status: 404 },
    visit: { ...shot.visit, status: 404 },
  });
  const cwd = savedProject((shots) => [...shots, notFound(shots[0])]);

  const { summary } = await difftool(['before', 'after'], { cwd });

  expect(byRoute(summary, 'status')['/nowhere']).toBe('removed');
});

test('a full address picks a saved route, and a mask that cannot be applied is said', async () => {
  const flags = ['--routes', 'https://shop.test/noisy', '--mask', '.ad'];

  const { summary } = await difftool(['before', 'after', ...flags], { cwd: savedProject() });

  expect(summary.routes.map((route) => route.route)).toEqual(['/noisy']);
  expect(summary.notes).toEqual(['Not applied, since both sides are files: --mask.']);
});
