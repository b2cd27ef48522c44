import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { difftool, scratchFolder, writeFiles } from '@difftool/testkit';
import { commit, git } from '@difftool/testkit/git';
import { projectOf, SITE, SMALL } from './project.ts';

/** Every file with its content, git's own included. */
const everythingIn = (root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.startsWith('diff-output') && statSync(path.join(root, name)).isFile())
    .map((name) => [name, readFileSync(path.join(root, name), 'latin1')]);

test('the work tree is compared with its branch point at two sizes, and the repository is left as it was', async () => {
  const { root, run, logged } = projectOf();
  git(root, 'switch', '--quiet', 'main');
  commit(root, { 'colour.txt': 'navy' });
  git(root, 'switch', '--quiet', 'feature');
  git(writeFiles(root, { 'colour.txt': 'gold' }), 'stash');
  git(writeFiles(root, { 'colour.txt': 'pink' }), 'add', '.');
  writeFiles(root, { 'colour.txt': 'red', '.env': 'KEY=on both sides' });
  const before = everythingIn(root);

  const { code, summary, stderr } = await run([]);

  expect(logged()).toEqual(['red', 'teal']);
  expect(code).toBe(1);
  expect(summary).toMatchObject({ base: 'main', head: 'work tree' });
  expect(summary.routes.map((route) => `${route.route} ${route.viewport}`)).toEqual(['/ 1440x900', '/ 390x844']);
  // The text of .env is on both pages, so the colour is the only cause.
  expect(summary.causes.map((cause) => cause.description)).toEqual([expect.stringContaining('background')]);
  expect(stderr).toMatch(/head +npm run build\n[^]*base +npm run build\n[^]*dist, a built site/);
  expect(everythingIn(root)).toEqual(before);
});

test('a side is built again only when its files, a .env file or a variable that it reads has changed', async () => {
  const { root, run, logged } = projectOf();
  const builtBy = async (env = {}, args = SMALL) => {
    const count = logged().length;
    const { code } = await run(args, { env });
    return [code, ...logged().slice(count)];
  };

  expect((await run()).summary.notes).toEqual([expect.stringContaining('The work tree is the same as main')]);
  expect(await builtBy({ UNREAD: 'x' })).toEqual([0]);
  writeFiles(root, { 'colour.txt': 'red' });
  expect(await builtBy()).toEqual([1, 'red']);
  expect(await builtBy({}, [...SMALL, '--no-cache'])).toEqual([1, 'red', 'teal']);
  writeFiles(root, { 'colour.txt': 'teal' });
  expect(await builtBy({ GREETING: 'Hello and welcome' })).toEqual([0, 'teal', 'teal']);
  writeFiles(root, { '.env': 'KEY=a new value' });
  expect(await builtBy()).toEqual([0, 'teal', 'teal']);
});

test('a failed build exits 2 with the side, the end of its output and a remedy, and is not kept', async () => {
  const { root, run, cache } = projectOf();
  writeFiles(root, {
    'build.js': 'for (let n = 0; n < 99; n++) console.log(`line ${n}`); console.log(__filename); process.exitCode = 3',
    'diff-output/summary.json': '{}',
  });

  const { code, stderr, out } = await run();

  expect(code).toBe(2);
  expect(stderr).toMatch(/On head \(the work tree\), "npm run build" failed with exit code 3\. Its output ends:\n/);
  expect(stderr).toContain('  line 98\n  build.js\nMend the build');
  expect(stderr).not.toContain('line 50');
  expect(existsSync(path.join(out, 'summary.json'))).toBe(false);
  expect(
    readdirSync(path.join(cache, 'builds')).filter((name) =>
      existsSync(path.join(cache, 'builds', name, 'repository')),
    ),
  ).toEqual([]);
});

test('a config that was found starts no build, and --against replaces its sides', async () => {
  const config = { against: 'main', build: 'node build.js', dist: 'dist', base: 'https://example.invalid' };
  const { root, run, logged } = projectOf({ ...SITE, 'microlink-difftool.json': JSON.stringify(config) });

  const unasked = await difftool([], { cwd: root });
  expect([unasked.code, logged()]).toEqual([2, []]);
  expect(unasked.stderr).toContain('difftool --against main');

  const asked = await run();
  expect(asked.code).toBe(0);
  expect(asked.stderr).toMatch(/base +node build\.js/);
});

function tarballOf(version, word) {
  const folder = scratchFolder({
    'package/package.json': JSON.stringify({ name: 'word', version }),
    'package/index.js': `module.exports = '${word}'`,
  });
  return execFileSync('tar', ['-czf', '-', 'package'], { cwd: folder });
}

const npmInstall = (cwd, ...args) => execFileSync('npm', ['install', '--offline', '--no-audit', ...args], { cwd });

test("the work tree's packages serve both sides until the lockfile differs, and are then not trusted", async () => {
  const manifest = (file) =>
    JSON.stringify({ scripts: { build: 'node build.js' }, dependencies: { word: `file:${file}` } });
  const { root, run } = projectOf({
    ...SITE,
    'package.json': manifest('one.tgz'),
    'words.js': "module.exports = require('word')",
    'one.tgz': tarballOf('1.0.0', 'Few words'),
    'two.tgz': tarballOf('2.0.0', 'A great many more words than there were before'),
  });
  npmInstall(root);
  git(commit(root), 'branch', '--force', 'main');

  const same = await run();
  expect(same.code).toBe(0);
  expect(same.stderr).not.toContain('npm ci');

  // As after a checkout of a branch that upgrades a package: what is installed is still base's.
  npmInstall(writeFiles(root, { 'package.json': manifest('two.tgz') }), '--package-lock-only');
  const upgraded = await run();
  expect(upgraded.stderr).toMatch(/head +npm ci\n[^]*base +npm ci\n/);
  expect(upgraded.summary.causes[0].description).toContain('A great many');
  expect(readFileSync(path.join(root, 'node_modules/word/index.js'), 'utf8')).toContain('Few words');
});

test.each(['npm', 'pnpm'])('in a monorepo under %s, each side builds and uses its own packages', async (manager) => {
  const dependencies = { ui: manager === 'pnpm' ? 'workspace:*' : '*' };
  const { root, run } = projectOf({
    ...Object.fromEntries(Object.entries(SITE).map(([name, content]) => [`apps/web/${name}`, content])),
    '.gitignore': SITE['.gitignore'],
    'package.json': JSON.stringify({ workspaces: ['apps/*', 'ui'] }),
    ...(manager === 'pnpm' && { 'pnpm-workspace.yaml': 'packages: [apps/*, ui]' }),
    'apps/web/package.json': JSON.stringify({ name: 'web', scripts: { build: 'node build.js' }, dependencies }),
    'apps/web/words.js': "module.exports = require('ui')",
    'ui/package.json': JSON.stringify({
      name: 'ui',
      version: '1.0.0',
      main: 'dist/index.js',
      scripts: { build: 'mkdir dist && cp index.js dist' },
    }),
    'ui/index.js': "module.exports = 'Few words'",
  });
  execFileSync(manager, ['install', '--offline'], { cwd: root });
  git(commit(root), 'branch', '--force', 'main');
  writeFiles(root, { 'ui/index.js': "module.exports = 'A great many more words than there were before'" });

  const { summary, stderr } = await run(SMALL, { cwd: path.join(root, 'apps/web') });

  expect(stderr).toContain(`${manager} run build in ui`);
  expect(summary.causes[0].description).toMatch(/Few words.*A great many/);
});
