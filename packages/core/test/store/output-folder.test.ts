import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { difftool, page, REPOSITORY, scratchFolder, serve, startDifftool, writeFiles } from '@difftool/testkit';
import { blot, filesIn, projectWith, stateOf } from '../support.ts';

const CLI = path.join(REPOSITORY, 'packages/cli/bin/cli.js');

test('a run removes what the run before it wrote, and nothing else', async () => {
  const cwd = projectWith({ 'a.png': 100, 'b.png': 100, 'c.png': 0 });
  const first = await difftool(['old', 'new', '--md', 'diff-output/notes/run.md'], { cwd });
  writeFiles(first.out, { 'mine.txt': 'keep', 'a.png/mine.txt': 'keep', 'other/base.png': 'keep' });

  await difftool(['old', 'old'], { cwd });

  expect(filesIn(first.out)).toEqual([
    '.difftool-files',
    'a.png/mine.txt',
    'history.json',
    'mine.txt',
    'other/base.png',
    'report.html',
    'summary.json',
  ]);
  expect(existsSync(path.join(first.out, 'b.png'))).toBe(false);
});

test("a stranger's ledger and links reach nothing outside the folder", async () => {
  const cwd = projectWith(
    { 'a.png': 100, 'b.png': 0 },
    { 'precious/base.png': 'keep', 'diff-output/.difftool-files': '../precious/base.png\nlink/base.png\n' },
  );
  symlinkSync(path.join(cwd, 'precious'), path.join(cwd, 'diff-output/link'));
  symlinkSync(path.join(cwd, 'precious'), path.join(cwd, 'diff-output/a.png'));

  const run = await difftool(['old', 'new'], { cwd });

  expect([
    run.code,
    filesIn(path.join(cwd, 'precious')),
    readFileSync(path.join(cwd, 'precious/base.png'), 'utf8'),
  ]).toEqual([2, ['base.png'], 'keep']);
  expect(run.stderr).toContain('leads out of the output folder');
});

test.each([
  ["the last run's images", ['diff-output/base.png', 'diff-output/head.png']],
  ['images that have the names of outputs', ['base.png', 'head.png', '--out', '.']],
  ['a side that is the output folder', ['old', 'new', '--out', 'new']],
  ['a side that a route would be written into', ['shots:a.png.d/a.png', 'new', '--out', 'a.png.d']],
  ['an image named as a report', ['base.png', 'head.png', '--md', 'head.png']],
  ['an image named as the history', ['base.png', 'head.png', '--persist-summary', 'head.png']],
  [
    'an image in a side named as the history',
    ['old', 'new', '--previous', 'none.json', '--persist-summary', 'old/a.png'],
  ],
  ['the summary named as a side', ['old', 'diff-output/summary.json']],
  ['an output named beside a side that is missing', ['diff-output/base.png', 'nope.png']],
  ['the summary named as the history', ['old', 'new', '--previous', 'diff-output/summary.json']],
])('%s exits 2 before anything is touched', async (_name, args) => {
  const cwd = projectWith(
    { 'a.png': 100, 'b.png': 100 },
    { 'base.png': blot(0), 'head.png': blot(5), 'a.png.d/a.png/a.png': blot(0) },
  );
  await difftool(['base.png', 'head.png'], { cwd });
  const before = stateOf(cwd);

  const run = await difftool(args, { cwd });

  expect(run.stderr).toContain('is an input');
  expect([run.code, stateOf(cwd)]).toEqual([2, before]);
});

test('--out may lie above the sides, or inside one, and is never scanned', async () => {
  const cwd = projectWith({ 'a.png': 100, 'b.png': 0 });

  for (const out of ['.', '.', 'new/result', 'new/result']) {
    const { summary } = await difftool(['old', 'new', '--out', out], { cwd });
    expect(summary.routes.map((route) => route.route)).toEqual(['a.png', 'b.png']);
  }
});

test.each([
  ['report.html', ['old', 'new'], /report\.html is not from a run of difftool/],
  ['diff.png', ['old/a.png', 'new/a.png'], /diff\.png is not from a run of difftool/],
  ['b.png', ['old', '.'], /b\.png is an input, and would go unseen/],
])("the user's own %s in --out is neither overwritten nor overlooked", async (name, sides, message) => {
  const cwd = projectWith({ 'a.png': 100 }, { [`docs/${name}`]: blot(3) });
  const before = stateOf(cwd);

  const run = await difftool([...sides, '--out', 'docs'], { cwd });

  expect([run.code, run.stderr, stateOf(cwd)]).toEqual([2, expect.stringMatching(message), before]);
});

test('a run whose side has gone leaves no report of the earlier verdict', async () => {
  const reports = ['--junit', 'junit.xml', '--md', 'diff-output/note.md'];
  const { cwd, out } = await difftool(['old', 'new', ...reports], { cwd: projectWith({ 'a.png': 5 }) });

  const run = await difftool(['old', 'not-built', ...reports], { cwd });

  expect([run.code, filesIn(out), existsSync(path.join(cwd, 'junit.xml'))]).toEqual([2, ['history.json'], false]);
});

test.each([
  [['--md', 'report', '--junit', './report'], /both --md and --junit/],
  [['--text', 'diff-output/summary.json'], /both its summary\.json and --text/],
  [['--md', 'diff-output/history.json'], /both its history\.json and --md/],
  [['--junit', 'reports'], /--junit names .*reports, which is a folder/],
  [['--md', 'reports/mine.txt/deep/note.md'], /Cannot write .*note\.md: a part of the path is a file/],
  [['--md', 'pipe'], /--md names .*pipe, which is no plain file/],
])('the outputs %j exit 2 before any work', async (flags, message) => {
  const cwd = projectWith({ 'a.png': 0 }, { 'reports/mine.txt': 'keep' });
  execFileSync('mkfifo', [path.join(cwd, 'pipe')]);

  const run = await difftool(['old', 'new', ...flags], { cwd });

  expect([run.code, run.stderr, existsSync(run.out)]).toEqual([2, expect.stringMatching(message), false]);
  expect(statSync(path.join(cwd, 'pipe')).isFIFO()).toBe(true);
});

/** A run that has written one route and hangs on the next. Its browser is known by a variable that it inherits. */
async function stalledRun() {
  const site = await serve({ '/a': page('<h1>a</h1>'), '/stall': () => undefined });
  const [cwd, temporary] = [scratchFolder(), scratchFolder()];
  const run = startDifftool([site.url, site.url, '--routes', '/a\n/stall', '--timeout', '100'], {
    cwd,
    // Node keeps compiled code in the temporary folder on purpose.
    env: { TMPDIR: temporary, NODE_COMPILE_CACHE: scratchFolder() },
  });
  await vi.waitFor(() => expect(existsSync(path.join(cwd, 'diff-output/a/review.png'))).toBe(true), {
    timeout: 60_000,
    interval: 100,
  });
  const browsers = () =>
    execFileSync('ps', ['-A', '-o', 'args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(temporary));
  expect(browsers()).not.toEqual([]);
  return { ...run, cwd, temporary, browsers };
}

test('a second run into the folder is refused, and Ctrl-C leaves no browser and no summary', async () => {
  const { child, result, cwd, temporary, browsers } = await stalledRun();

  const second = await difftool(['a.png', 'a.png'], { cwd: writeFiles(cwd, { 'a.png': blot(0) }) });
  expect([second.code, second.stderr]).toEqual([2, expect.stringContaining(`Another run (process ${child.pid})`)]);

  child.kill('SIGINT');
  const { code, out } = await result;
  await vi.waitFor(() => expect(browsers()).toEqual([]), { timeout: 5000 });
  expect([code, filesIn(temporary), filesIn(out).filter((name) => !name.startsWith('a/'))]).toEqual([
    130,
    [],
    ['.difftool-files'],
  ]);
});

test('a killed run leaves no browser, and the next one clears its files', async () => {
  const { child, result, cwd, browsers } = await stalledRun();

  child.kill('SIGKILL');
  await result;
  await vi.waitFor(() => expect(browsers()).toEqual([]), { timeout: 15_000, interval: 200 });
  const next = await difftool(['a.png', 'a.png', '--images', 'none'], { cwd: writeFiles(cwd, { 'a.png': blot(0) }) });

  expect([next.code, filesIn(next.out)]).toEqual([
    0,
    ['.difftool-files', 'history.json', 'report.html', 'summary.json'],
  ]);
});

test('running out of space is said, and leaves no summary', () => {
  const large = Buffer.concat([blot(100), randomBytes(300_000)]);
  const cwd = scratchFolder({ 'a.png': blot(0), 'b.png': large });

  const run = spawnSync('bash', ['-c', 'ulimit -f 200; exec "$@"', 'bash', process.execPath, CLI, 'a.png', 'b.png'], {
    cwd,
    encoding: 'utf8',
  });

  expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(/Cannot write .*no space left/)]);
  expect(existsSync(path.join(cwd, 'diff-output/summary.json'))).toBe(false);
});

test.each([
  ['a read-only --out', 0o555, ['a.png', 'a.png', '--out', 'locked'], /Cannot write .*locked: permission denied/],
  ['a folder of shards that cannot be listed', 0o111, ['merge', 'locked'], /Cannot use .*locked: permission denied/],
])('%s is said', (_name, mode, args, message) => {
  const cwd = scratchFolder({ 'a.png': blot(0), 'package.json': '{"type":"module"}' });
  // Root may write anywhere, and nobody else may be able to read the checkout.
  cpSync(path.join(REPOSITORY, 'dist'), path.join(cwd, 'dist'), { recursive: true });
  chmodSync(cwd, 0o755);
  mkdirSync(path.join(cwd, 'locked'), mode);
  const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

  const run = spawnSync(process.execPath, ['dist/cli.js', ...args], { cwd, encoding: 'utf8', ...user });
  chmodSync(path.join(cwd, 'locked'), 0o755);

  expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(message)]);
});
