// Manifests, histories and summaries come from other machines and other people. Damage gives a result or a message.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { test } from 'vitest';
import { REPOSITORY, scratchFolder, writeFiles } from '@difftool/testkit';

const { approve, merge, run, UserError } = await import(path.join(REPOSITORY, 'dist/index.js'));

type Path = (string | number)[];

const pathsIn = (value: unknown, at: Path = []): Path[] =>
  typeof value === 'object' && value !== null
    ? [at, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...at, key]))]
    : [at];

function replaced(value, [key, ...rest]: Path, replacement: unknown) {
  if (key === undefined) return replacement;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, replacement) });
}

const ODD_TEXTS = ['', '.', '..', '/', '../x', 'a\0b', '\ud800', '%', 'x'.repeat(5000), '__proto__', 'http://['];

/** The file cut short, or with one value replaced: mostly by one of the same type, which gets past the schema. */
function damaged(text: string) {
  const content = JSON.parse(text);
  const withOneValue = fc.constantFrom(...pathsIn(content)).chain((at) => {
    const alike = {
      string: fc.oneof(fc.constantFrom(...ODD_TEXTS), fc.string({ unit: 'binary' })),
      number: fc.constantFrom(-1, 0, 0.5, 1e9, 1e308, -1e308),
    }[typeof at.reduce((value, key) => value[key], content)];
    const any = fc.oneof(fc.constantFrom(undefined, null, [], {}), fc.jsonValue({ maxDepth: 2 }));
    return fc.oneof(alike ?? any, alike ?? any, any).map((value) => JSON.stringify(replaced(content, at, value)) ?? '');
  });
  const cut = fc.nat(text.length).map((length) => text.slice(0, length));
  return fc.oneof({ arbitrary: withOneValue, weight: 20 }, { arbitrary: cut, weight: 1 });
}

const REPORTS = { md: 'report.md', junit: 'junit.xml', text: 'report.txt' };
const SHOTSWEEP = [
  { url: 'https://shop.test/', mode: 'full', viewport: '320x200', file: 'root-320x200-light-en-us.png' },
];

test.each([
  ['before/manifest.json', (context) => run({ base: 'before', head: 'after', ...REPORTS, ...context })],
  ['after/shotsweep.json', (context) => run({ base: 'before', head: 'after/shotsweep.json', ...context })],
  ['history.json', (context) => run({ base: 'after', head: 'after', previous: 'history.json', ...context })],
  ['shard/summary.json', (context) => merge(['shard'], { ...REPORTS, ...context })],
  ['run/summary.json', (context) => approve('run', { baseline: 'before', ...context })],
])('a damaged %s gives a result or a message', async (file, command) => {
  const cwd = scratchFolder({ 'after/shotsweep.json': JSON.stringify(SHOTSWEEP) });
  cpSync(path.join(REPOSITORY, 'packages/core/test/fixtures/release-1.0'), cwd, { recursive: true });
  const context = { cwd, env: {} };
  await run({ base: 'before', head: 'after', shard: '1/1', out: 'shard', ...context });
  await command(context);

  const property = fc.property(damaged(readFileSync(path.join(cwd, file), 'utf8')), async (text) => {
    writeFiles(cwd, { [file]: text });
    await command(context).catch((error) => (error instanceof UserError ? undefined : Promise.reject(error)));
  });

  await fc.assert(property, {
    seed: 1,
    numRuns: Number(process.env.FUZZ_RUNS ?? 60),
    endOnFailure: true,
    includeErrorInReport: true,
  });
});
