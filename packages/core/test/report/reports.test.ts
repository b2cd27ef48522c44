import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { difftool, REPOSITORY } from '@difftool/testkit';
import { filesIn, projectWith, readJson } from '../support.ts';

const AWKWARD = 'a<b>&"[[ATTACHMENT|x]]\u0001.png';
const project = () =>
  projectWith(
    { 'fail.png': 500, 'warn.png': 100, 'same.png': 0, [AWKWARD]: 500, 'cut.png': 0 },
    { 'new/cut.png': 'text' },
  );

test('JUnit has a case for each route and gate, with attachments that GitLab and Jenkins can find', async () => {
  const { cwd } = await difftool(['old', 'new', '--junit', 'reports/deep/junit.xml', '--max-changes', '0'], {
    cwd: project(),
  });

  const xml = readFileSync(path.join(cwd, 'reports/deep/junit.xml'), 'utf8');
  expect(xml).toContain('<testsuite name="visual" tests="6" failures="3" errors="1">');
  expect(xml).toMatch(
    /<testcase classname="visual\.images" name="fail\.png">\s*<failure message="(5% differs[^"]*)">\1<\/failure>\s*<system-out>\[\[ATTACHMENT\|diff-output\/fail\.png\/review\.png]]\n/,
  );
  expect(xml).toMatch(/name="warn\.png">\s*<system-out>[^<]*warning: 1% differs/);
  expect(xml).toContain('name="a&lt;b&gt;&amp;&quot;');
  expect(xml).not.toContain('\u0001');
  const attachments = [...xml.matchAll(/<system-out>([^<]*)/g)].flatMap(([, text]) =>
    [...text.matchAll(/\[\[ATTACHMENT\|(.*?)]]/g)].map(([, file]) => file),
  );
  expect(attachments.filter((file) => !existsSync(path.join(cwd, file)))).toEqual([]);
});

test('Markdown links from its own folder, or under --link-base, and says what the comparison did', async () => {
  const cwd = project();

  await difftool(['old', 'new', '--md', 'reports/run.md'], { cwd });
  const piped = await difftool(['old', 'new', '--md', '-', '--link-base', 'https://ci.example/7/'], { cwd });

  expect(readFileSync(path.join(cwd, 'reports/run.md'), 'utf8')).toContain('../diff-output/fail.png/review.png');
  expect(piped.stdout).toMatch(/^## /);
  expect(piped.stdout).toContain('https://ci.example/7/fail.png/review.png');
  expect(piped.stdout).toMatch(/0\.1%[^]*2%[^]*align/i);
});

test('plain text is what the terminal shows', async () => {
  const run = await difftool(['old', 'new', '--text', 'run.txt'], { cwd: project() });

  expect(readFileSync(path.join(run.cwd, 'run.txt'), 'utf8')).toBe(run.stdout);
  expect(run.stdout).toContain('Broken run: 3 failed');
});

test.each([
  [['--zip', 'old', 'new'], 'diff-output/report.zip'],
  [['old', 'new', '--zip', 'packed/run.zip'], 'packed/run.zip'],
])('%j packs the whole output', async (args, zip) => {
  const run = await difftool(args, { cwd: project() });

  execFileSync('unzip', ['-q', zip, '-d', 'unpacked'], { cwd: run.cwd });

  expect(filesIn(path.join(run.cwd, 'unpacked'))).toEqual(
    filesIn(run.out).filter((name) => !/^(\.difftool-files|history\.json|report\.zip)$/.test(name)),
  );
  expect(readJson(run.cwd, 'unpacked/summary.json')).toEqual(run.summary);
});

test('--github annotates each failed gate or gives one notice, and appends to the job summary', async () => {
  const cwd = projectWith({ 'a.png': 100, 'b.png': 0 }, { 'step.md': 'earlier\n' });
  const env = { GITHUB_STEP_SUMMARY: path.join(cwd, 'step.md') };
  const commands = (run) => run.stdout.split('\n').filter((line) => line.startsWith('::'));

  const failed = await difftool(['old', 'new', '--github', '--max-diff', '0.5', '--max-changes', '0'], { cwd, env });
  const passed = await difftool(['old', 'new', '--github'], { cwd, env });

  expect(commands(failed)).toEqual([
    '::error title=difftool max-diff::the worst route differs by 1%25, limit 0.5%25',
    '::error title=difftool max-changes::1 route not unchanged, limit 0',
  ]);
  expect(commands(passed)).toEqual(['::notice title=difftool::Passed with warnings: 1 warning, 1 passed']);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toMatch(/^earlier\n## .*Failed[^]*\n## .*Passed with warnings/);
});

test('the JSON Schemas accept what difftool reads and writes, and refuse the rest', async () => {
  const [isConfig, isSummary] = ['config', 'summary'].map((name) =>
    new Ajv2020({ strict: false, validateFormats: false }).compile(readJson(REPOSITORY, `dist/schemas/${name}.json`)),
  );
  const config = {
    $schema: 'x',
    _why: 'x',
    threshold: '0.5%',
    routes: ['a.png', { path: 'b.png', viewport: 'mobile' }],
    mask: '.ad',
    header: { a: 'b' },
    overwrite: false,
    maxChanges: 5,
  };

  const { summary } = await difftool(['old', 'new'], {
    cwd: projectWith({ 'a.png': 100, 'b.png': 0 }, { 'microlink-difftool.json': JSON.stringify(config) }),
  });

  expect([isConfig(config), isSummary(summary)]).toEqual([true, true]);
  expect([
    isConfig({ treshold: 0 }),
    isConfig({ routes: [{ url: '/' }] }),
    isSummary({ ...summary, verdict: 'fine' }),
  ]).toEqual([false, false, false]);
});
