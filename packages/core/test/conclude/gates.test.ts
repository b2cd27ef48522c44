import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { difftool, scratchFolder, writeFiles } from '@difftool/testkit';
import { blot, projectWith, readJson } from '../support.ts';

test.each([
  [
    ['--max-diff', '1'],
    0,
    'ok    max-diff: the worst route differs by 1%, limit 1%',
    { name: 'max-diff', value: 1, limit: 1, ok: true },
  ],
  [
    ['--max-diff', '0.5'],
    1,
    'FAIL  max-diff: the worst route differs by 1%, limit 0.5%',
    { value: 1, limit: 0.5, ok: false },
  ],
  [
    ['--max-changes', '3'],
    0,
    'ok    max-changes: 3 routes not unchanged, limit 3',
    { name: 'max-changes', value: 3, limit: 3, ok: true },
  ],
  [['--max-changes', '2'], 1, 'FAIL  max-changes: 3 routes not unchanged, limit 2', { value: 3, limit: 2, ok: false }],
  [
    ['--fail-on', 'removed,size-changed'],
    0,
    'ok    fail-on: 0 routes removed or size-changed, limit 0',
    { value: 0, ok: true },
  ],
  [
    ['--fail-on', 'warning', '--fail-on', 'added'],
    1,
    'FAIL  fail-on: 2 routes warning or added, limit 0',
    { value: 2, ok: false },
  ],
])('%j exits %i', async (flags, code, line, gate) => {
  const run = await difftool(['old', 'new', ...flags], {
    cwd: projectWith({ 'a.png': 100, 'b.png': 1, 'c.png': 0 }, { 'new/d.png': blot(0) }),
  });

  expect(run.stdout).toContain(line);
  expect(run.summary).toMatchObject({ gates: [gate], exitCode: code, passed: code === 0 });
  expect(run.code).toBe(code);
});

test('a gate with nothing to measure fails', async () => {
  const run = await difftool(['--baseline', 'shots', 'new', '--max-diff', '50'], { cwd: projectWith({ 'a.png': 0 }) });

  expect([run.code, run.summary.gates]).toMatchObject([1, [{ value: null, ok: false }]]);
});

function history(cwd = projectWith({ 'a.png': 0, 'b.png': 0 })) {
  const runWith = (pixels: number, ...flags: string[]) =>
    difftool(['old', 'new', '--warning-threshold', '1', ...flags], {
      cwd: writeFiles(cwd, { 'new/a.png': blot(pixels) }),
    });
  const stored = (file = 'diff-output/history.json') => readJson(cwd, file).ratios[0].ratio;
  return { cwd, runWith, stored };
}

test('a route that got worse leads the output, and fails nothing without the gate', async () => {
  const { runWith, stored } = history();
  await runWith(100);

  const run = await runWith(300);

  expect(run.stdout).toMatch(/^REGRESSION.*\n.*a\.png: 1% → 3% \(\+2%\)/);
  expect([run.code, run.summary.regressions, stored()]).toEqual([
    0,
    [{ route: 'a.png', variants: [{ variant: '', prior: 0.01, current: 0.03 }] }],
    0.03,
  ]);
});

test('under the gate neither a rerun nor a slow creep gets through, until a run without it', async () => {
  const { runWith, stored } = history();
  const gated = (pixels: number) => runWith(pixels, '--fail-on-regression');

  const first = await gated(1000);
  expect([first.code, first.stdout]).toEqual([0, expect.stringContaining('No history yet')]);
  expect([(await gated(1060)).code, stored()]).toEqual([0, 0.1]);
  const crept = await gated(1120);
  expect([crept.code, crept.stdout]).toEqual([
    1,
    expect.stringMatching(
      /run once without --fail-on-regression[^]*FAIL {2}fail-on-regression: 1 route regressed, limit 0/,
    ),
  ]);
  expect((await gated(1120)).code).toBe(1);
  await runWith(1120);
  expect([(await gated(1120)).code, (await gated(500)).code, stored()]).toEqual([0, 0, 0.05]);
});

test('an error keeps the old entry', async () => {
  const { cwd, runWith, stored } = history();
  await runWith(100);

  const broken = await difftool(['old', 'new'], { cwd: writeFiles(cwd, { 'new/a.png': 'not an image' }) });

  expect([broken.code, broken.summary.regressions, stored()]).toEqual([2, [], 0.01]);
});

test('the default file counts only for the same sides, and a named one for any', async () => {
  const { cwd, runWith, stored } = history();
  await runWith(100, '--persist-summary', 'kept/history.json');
  await runWith(100);
  writeFiles(cwd, { 'other/a.png': blot(150), 'other/b.png': blot(0) });

  const unnamed = await difftool(['old', 'other', '--fail-on-regression'], { cwd });
  const named = await difftool(['old', 'other', '--fail-on-regression', '--previous', 'kept/history.json'], { cwd });

  expect([unnamed.code, named.code, stored('kept/history.json')]).toEqual([0, 1, 0.01]);
  expect(unnamed.stdout).toContain('two other sides');
});

test('an unreadable history exits 2 when it was named or gated on, and starts anew otherwise', async () => {
  const { cwd, runWith, stored } = history();
  writeFiles(cwd, { 'diff-output/history.json': '{"ratios": [', 'named.json': '{"byVariant": {}}' });

  expect((await runWith(100, '--fail-on-regression')).code).toBe(2);
  expect((await runWith(100, '--previous', 'named.json')).stderr).toContain('It is not a history that difftool wrote');
  const plain = await runWith(100);
  expect([plain.code, plain.summary.notes, stored()]).toEqual([
    0,
    [expect.stringContaining('A new history starts')],
    0.01,
  ]);
});

test('another spelling of a side does not get past the gate', async () => {
  const { cwd, runWith, stored } = history();
  await runWith(100);
  writeFiles(cwd, { 'new/a.png': blot(190) });

  for (const head of ['./new', 'new/', path.join(cwd, 'new')])
    expect([(await difftool(['old', head, '--fail-on-regression'], { cwd })).code, stored()]).toEqual([1, 0.01]);
});

test("another program's file is not replaced by the history", async () => {
  const { cwd, runWith } = history();
  writeFiles(cwd, { 'diff-output/history.json': '["mine"]' });

  const plain = await runWith(100);
  const named = await runWith(100, '--previous', 'none.json', '--persist-summary', 'diff-output/history.json');

  expect([plain.code, plain.stdout, named.code]).toEqual([0, expect.stringContaining('It is left alone'), 2]);
  expect(readJson(cwd, 'diff-output/history.json')).toEqual(['mine']);
});

test('a threshold above the failing limit is pointed out', async () => {
  const cwd = projectWith({ 'a.png': 1000 }, { 'microlink-difftool.json': '{"threshold": 0.5}' });

  const { summary } = await difftool(['old', 'new', '--warning-threshold', '0'], { cwd });

  expect(summary.notes).toEqual([expect.stringContaining('threshold (0.5) is above the warning threshold (0)')]);
});

test('--no-history neither reads nor writes', async () => {
  const { cwd, runWith, stored } = history();
  await runWith(100, '--no-history');
  expect(existsSync(path.join(cwd, 'diff-output/history.json'))).toBe(false);
  await runWith(100);

  expect([(await runWith(900, '--no-history')).summary.regressions, stored()]).toEqual([[], 0.01]);
});

test.each(['history.json', 'summary.json'])('the %s of release 1.0 still serves as history', async (file) => {
  const cwd = scratchFolder();
  cpSync(path.join(import.meta.dirname, '../fixtures/release-1.0'), cwd, { recursive: true });
  const { runWith } = history(writeFiles(cwd, { 'old/a.png': blot(0) }));

  const { summary } = await runWith(300, '--previous', file);

  expect(summary.regressions).toEqual([{ route: 'a.png', variants: [{ variant: '', prior: 0.01, current: 0.03 }] }]);
});
