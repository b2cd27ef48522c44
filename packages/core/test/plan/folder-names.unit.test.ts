import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withFolders } from '../../src/plan/folder-names.ts';

const foldersOf = (routes: string[]) =>
  withFolders(routes.map((route) => ({ route, variant: null }))).map((pair) => pair.folder);

function expectSafe(routes: string[]) {
  const folders = foldersOf(routes);
  expect(new Set(folders).size).toBe(routes.length);
  expect(foldersOf(routes.toReversed()).toReversed()).toEqual(folders);
  for (const folder of folders) {
    expect(folder).toMatch(/^[a-z\d_-]([a-z\d._-]{0,98}[a-z\d_-])?$/);
    expect(folder).not.toMatch(/^(con|nul|aux|prn|com\d|lpt\d)(\.|$)|^(summary\.json|report\.html|history\.json)$/);
  }
}

test('names are those of microlinkhq/difftool, and one route has none', () => {
  expect(foldersOf(['/', '/help/faq/', 'Pricing', '/v1.2/a_b?x=1'])).toEqual([
    'root',
    'help-faq',
    'pricing',
    'v1.2-a_b-x-1',
  ]);
  expect(foldersOf(['/pricing'])).toEqual(['.']);
});

test('routes that collide, are too long or are not ASCII get distinct, short, stable names', () => {
  const routes = [`/${'x'.repeat(300)}`, '/日本', '/中国', '/a/b', '/a-b', '/A-b', '/p?x=1', '/p?x=2', '/', '/root'];

  expectSafe(routes);
  expect(foldersOf(routes)[8]).toBe('root');
});

test("no name leaves the folder, is a device on Windows, or is one of the run's own files", () => {
  expectSafe([
    '/..',
    '/.',
    '/../..',
    '/.git',
    '/con',
    '/NUL.txt',
    '/a.',
    '/summary.json',
    '/report.html',
    '/history.json',
  ]);
});

test('any routes get safe names', async () => {
  const route = fc
    .string({ unit: fc.constantFrom(...'aA./-日 con'.split('')), maxLength: 8 })
    .map((text) => `/${text}`);

  await fc.assert(fc.property(fc.uniqueArray(route, { minLength: 2 }), expectSafe), { seed: 1 });
});
