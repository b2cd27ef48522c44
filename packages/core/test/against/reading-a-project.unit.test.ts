import { expect, test } from 'vitest';
import { scratchFolder } from '@difftool/testkit/files';
import { resolveOptions } from '../../src/options/resolve.ts';
import { findBuildCommand, findStartCommand } from '../../src/project/commands.ts';
import { findPackageManager } from '../../src/project/package-manager.ts';
import { indexPagesIn, siteFoldersAmong } from '../../src/project/site-folder.ts';

const manifest = (scripts, more = {}) => ({ 'package.json': JSON.stringify({ scripts, ...more }) });

test.each([
  [
    manifest({ build: 'vite build', preview: 'vite preview' }),
    ['npm i', 'npm run build', 'npm run preview -- --port $PORT'],
  ],
  [
    { ...manifest({ build: 'x', start: 'next start -p 3000' }), 'pnpm-lock.yaml': '' },
    ['pnpm i --frozen-lockfile', 'pnpm run build', 'pnpm run start --port $PORT'],
  ],
  [
    { ...manifest({ 'docs:build': 'x', start: 'astro dev' }), 'package-lock.json': '' },
    ['npm ci', 'npm run docs:build', null],
  ],
  [
    { ...manifest({ start: 'node .' }, { packageManager: 'yarn@4.1.0' }), 'yarn.lock': '' },
    ['yarn install --immutable', null, 'yarn run start'],
  ],
  [manifest({}, { dependencies: { next: '16' } }), ['npm i', 'next build', 'next start']],
  [{ 'package.json': '\uFEFF{"scripts": null}' }, ['npm i', null, null]],
  [{ 'hugo.toml': '' }, [undefined, 'hugo', null]],
  [{ '_config.yml': '' }, [undefined, null, null]],
])('%j is installed, built and served by %j', async (files, commands) => {
  const folder = scratchFolder(files);
  const manager = await findPackageManager(folder, folder);
  expect([manager?.install, findBuildCommand(folder, manager), findStartCommand(folder, manager)]).toEqual(commands);
});

test.each([
  [['dist', 'dist/about', 'coverage'], ['dist']],
  [['dist/shop/browser'], ['dist/shop/browser']],
  [['docs/.vitepress/dist', 'docs/.vitepress/dist/guide'], ['docs/.vitepress/dist']],
  [['build/en', 'build/de'], ['build']],
  [['.next/server/app', 'node_modules/a'], []],
  [
    ['apps/a/dist', 'apps/b/dist'],
    ['apps/a/dist', 'apps/b/dist'],
  ],
])('with an index.html in each of %j, the site is %j', (folders, sites) => {
  const project = scratchFolder(Object.fromEntries(folders.map((folder) => [`${folder}/index.html`, ''])));
  expect(siteFoldersAmong([...indexPagesIn(project).keys()]).toSorted()).toEqual(sites);
});

test.each([
  [{ against: 'main', head: 'dist' }, '"against" and "head" cannot be used together'],
  [{ build: 'make' }, '"build" needs "against"'],
  [{ against: 'main', dist: 'out', start: 'serve' }, '"dist" and "start" cannot be used together'],
])('the options %j are refused', async (input, message) => {
  await expect(resolveOptions(input, { cwd: scratchFolder(), env: {} })).rejects.toThrow(message);
});
