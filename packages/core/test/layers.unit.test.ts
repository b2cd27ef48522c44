import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const PACKAGES = path.resolve(import.meta.dirname, '../..');

/** From the bottom up. docs/architecture.md draws the same. */
const LAYERS = [
  ['util'],
  ['model'],
  ['options', 'explain', 'store', 'capture', 'project'],
  ['sides', 'plan', 'compare', 'origins', 'conclude', 'report', 'reuse'],
  ['commands'],
  ['index.ts', 'internal.ts', 'portable.ts', 'testing.ts'],
];

const MAY_USE = {
  diff: [],
  injected: ['diff'],
  core: ['diff', 'injected'],
  cli: ['core'],
  action: ['core'],
  web: ['core', 'diff'],
  matchers: ['core'],
};

const sources = readdirSync(PACKAGES)
  .filter((name) => name !== 'testkit')
  .flatMap((name) =>
    readdirSync(path.join(PACKAGES, name, 'src'), { recursive: true, encoding: 'utf8' }).map((file) =>
      path.posix.join(name, 'src', file),
    ),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(path.join(PACKAGES, file), 'utf8') }));

/** Types and `import()` included. A relative one is given from the packages' folder. */
const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:\bfrom |\bimport ?\(?)'([^'\n]+)'/g)].map(([, name]) => ({
    file,
    target: name.startsWith('.') ? path.posix.join(path.posix.dirname(file), name) : name,
  })),
);

const packageOf = (file) => file.replace('@difftool/', '').split('/')[0];
const folderOf = (file) => file.split('/')[2];
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)));
const offenders = (isWrong) => imports.filter(isWrong).map(({ file, target }) => `${file} imports ${target}`);

test('each folder of core is in a layer', () => {
  const inCore = sources.map(({ file }) => file).filter((file) => packageOf(file) === 'core');
  expect(new Set(inCore.map(folderOf))).toEqual(new Set(LAYERS.flat()));
});

test('a folder of core imports only from lower layers', () => {
  const isInCore = (file) => file.startsWith('core/src/');
  expect(imports.filter(({ target }) => isInCore(target)).length).toBeGreaterThan(500);
  expect(
    offenders(
      ({ file, target }) =>
        isInCore(file) &&
        isInCore(target) &&
        folderOf(file) !== folderOf(target) &&
        layerOf(target) >= layerOf(file) &&
        layerOf(file) < LAYERS.length - 1,
    ),
  ).toEqual([]);
});

test('a package reaches another only downwards, and only through its entry points', () => {
  expect(
    offenders(({ file, target }) => {
      if (target.startsWith('@difftool/')) return !MAY_USE[packageOf(file)].includes(packageOf(target));
      return /^\w+\/src\//.test(target) && packageOf(target) !== packageOf(file);
    }),
  ).toEqual([]);
});

test('within core, only capture uses Playwright, and only the Chromium engine its protocol', () => {
  const naming = (pattern, home) =>
    sources
      .filter(({ file, text }) => file.startsWith('core/') && !file.startsWith(home) && pattern.test(text))
      .map(({ file }) => file);
  expect(naming(/'playwright-core'|pageScript/, 'core/src/capture/')).toEqual([]);
  expect(naming(/CDPSession|net::ERR|chrome-error/, 'core/src/capture/browser/engines/chromium/')).toEqual([]);
});

test('what the browser runs imports nothing of Node', () => {
  const runsInBrowser = (file) =>
    /^(injected|web)\//.test(file) || (file.startsWith('diff/') && folderOf(file) !== 'node');
  expect(
    offenders(({ file, target }) => runsInBrowser(file) && /^node:|^diff\/src\/node\/|\/(node|internal)$/.test(target)),
  ).toEqual([]);
});
