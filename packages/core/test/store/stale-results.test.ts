// A run that breaks must not leave an earlier verdict, or a half-made one, to be read as its own.
import { spawnSync } from 'node:child_process';
import { existsSync, openSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { difftool, REPOSITORY, scratchFolder, writeFiles } from '@difftool/testkit';
import { filesIn, projectWith, stateOf } from '../support.ts';

const CONFIG = 'microlink-difftool.json';
const REPORTS = ['--md', 'note.md', '--junit', 'result/junit.xml'];
const verdictsIn = (cwd: string) => filesIn(cwd).filter((name) => /summary\.json|report\.html|\.md|\.xml/.test(name));

async function afterAGreenRun() {
  const cwd = projectWith({ 'a.png': 0 }, { [CONFIG]: '{"out": "result"}' });
  await difftool(['old', 'new', ...REPORTS], { cwd });
  expect(verdictsIn(cwd)).toHaveLength(4);
  return cwd;
}

test.each([
  ['a secret that is not set', ['old', 'new', '--header', 'x-key: ${NO_SUCH_KEY}'], {}],
  ['a ratio that is not one', ['old', 'new', '--threshold', 'lots'], {}],
  ['an empty side', ['old', ''], {}],
  ['a side left out', ['old'], {}],
  ['an unknown key', ['old', 'new'], { [CONFIG]: '{"out": "result", "treshold": 0}' }],
  ['an unknown flag', ['old', 'new', '--treshold', '0'], {}],
  ['a flag with no value', ['old', 'new', '--threshold'], {}],
  ['an --out with no value', ['old', 'new', '--out'], {}],
  ['a third side', ['old', 'new', 'newer'], {}],
  ['a config that is missing', ['old', 'new', '--config', 'other.json'], {}],
  ['a config that is cut short', ['old', 'new'], { [CONFIG]: '{"out": "result", "routes": [' }],
  ['a config in UTF-16', ['old', 'new'], { [CONFIG]: Buffer.from('\ufeff{"out": "result"}', 'utf16le') }],
  ['a config that leaves the project', ['old', 'new'], { [CONFIG]: '{"out": "result", "text": "../a.txt"}' }],
  ['a report in place of a folder', ['old', 'new', '--text', 'old'], {}],
  ['a merge with an unknown flag', ['merge', 'old', '--treshold', '0'], {}],
  ['a merge with a bad gate', ['merge', 'old', '--max-changes', 'few'], {}],
])('%s leaves no earlier verdict', async (_name, args, files) => {
  const cwd = writeFiles(await afterAGreenRun(), files);

  const run = await difftool([...args, ...REPORTS], { cwd });

  expect([run.code, verdictsIn(cwd)]).toEqual([2, []]);
});

test('a flag with no value is named', async () => {
  const run = await difftool(['old', 'new', '--out', '--json']);

  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining("option '--out <dir>' argument missing")]);
});

test('a broken config that was found removes its own reports, and nothing outside the project', async () => {
  const outer = scratchFolder({
    'notes.txt': 'Keep',
    'project/note.md': 'Passed',
    [`project/${CONFIG}`]: '{"md": "note.md", "text": "../notes.txt",}',
  });

  await difftool(['old', 'new'], { cwd: path.join(outer, 'project') });

  expect(filesIn(outer)).toEqual(['notes.txt', `project/${CONFIG}`]);
});

test('a broken run leaves no verdict in an unzipped artifact, whose images the next run may replace', async () => {
  const cwd = projectWith({ 'a.png': 5 });
  const args = ['old/a.png', 'new/a.png', '--out', 'result'];
  await difftool(args, { cwd });
  rmSync(path.join(cwd, 'result/.difftool-files'));

  const broken = await difftool(['old', 'not-built', '--out', 'result'], { cwd });

  expect([broken.code, verdictsIn(cwd)]).toEqual([2, []]);
  expect((await difftool(args, { cwd })).code).toBe(0);
});

test('reports go although the output folder is a new one', async () => {
  const cwd = await afterAGreenRun();

  const run = await difftool(['old', 'not-built', '--out', 'other', '--md', 'note.md'], { cwd });

  expect([run.code, existsSync(path.join(cwd, 'note.md')), existsSync(run.out)]).toEqual([2, false, false]);
});

test('a report that cannot be written takes the others with it', async () => {
  const cwd = projectWith({ 'a.png': 0 }, { reports: 'a file' });

  const run = await difftool(['old', 'new', '--md', 'note.md', '--junit', 'reports/junit.xml'], { cwd });

  expect([run.code, verdictsIn(cwd)]).toEqual([2, []]);
});

test.each([
  [['aprove'], 'Did you mean difftool approve?'],
  [['aprove', 'result'], 'Did you mean difftool approve?'],
  [['report'], '"report" is neither a command nor a file or folder'],
  [['old', 'result/summary.json', '--threshold', 'lots'], '--threshold'],
  [['aprove', '--cause', 'c1'], 'unknown option'],
  [['approve', '--couse', 'c1'], 'unknown option'],
  [['old', 'result/summary.json', '--treshold', '0'], 'unknown option'],
])('%j is refused, and costs no file', async (args, message) => {
  const cwd = await afterAGreenRun();
  const before = stateOf(cwd);

  const run = await difftool(args, { cwd });

  expect([run.code, run.stderr, stateOf(cwd)]).toEqual([2, expect.stringContaining(message), before]);
});

test('a result that cannot be printed exits 2', () => {
  const cwd = projectWith({ 'a.png': 0 });
  const cli = path.join(REPOSITORY, 'packages/cli/bin/cli.js');
  const readOnly = openSync(path.join(cwd, 'old/a.png'), 'r');

  const run = spawnSync(process.execPath, [cli, 'old', 'new', '--json'], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', readOnly, 'pipe'],
  });

  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('Cannot write the standard output')]);
});
