import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { resolveOptions } from '@difftool/core/internal';
import { difftool, REPOSITORY, scratchFolder } from '@difftool/testkit';
import { git, scratchRepository } from '@difftool/testkit/git';

const read = (...parts) => readFileSync(path.join(...parts), 'utf8');
const APP = JSON.stringify({ scripts: { build: 'vite build' } });

test('with no terminal it writes a config that a run accepts, and only offers the workflow', async () => {
  const cwd = scratchRepository({ 'package.json': APP, 'yarn.lock': '' });

  const { code, stdout } = await difftool(['init'], { cwd });

  expect(code).toBe(0);
  expect(await resolveOptions({ against: 'main' }, { cwd })).toMatchObject({ build: 'yarn run build' });
  expect(stdout).toContain('difftool init --workflow\nAdd diff-output to .gitignore.\n');
  expect(existsSync(path.join(cwd, '.github'))).toBe(false);
});

test("a monorepo's workflow goes at the top, and names the package, the branch and the package manager", async () => {
  const root = scratchRepository({
    'apps/web/package.json': APP,
    'pnpm-lock.yaml': '',
    '.nvmrc': '22',
    '.gitignore': 'diff-output',
  });
  git(root, 'branch', '--move', 'master');

  const { stdout } = await difftool(['init', '--workflow'], { cwd: path.join(root, 'apps/web') });

  const { steps } = parse(read(root, '.github/workflows/visual-web.yml')).jobs.visual;
  expect(steps.slice(1)).toEqual([
    { uses: 'actions/setup-node@v7', with: { 'node-version-file': '.nvmrc' } },
    { uses: 'pnpm/action-setup@v6', with: { version: 'latest' } },
    { uses: 'OWNER/difftool@v1', with: { against: 'master', 'working-directory': 'apps/web' } },
  ]);
  expect(Object.keys(parse(read(REPOSITORY, 'action.yml')).inputs)).toEqual(
    expect.arrayContaining(Object.keys(steps[3].with)),
  );
  expect(stdout).not.toContain('.gitignore');
});

test('it overwrites nothing', async () => {
  const files = { 'microlink-difftool.json': 'mine', '.github/workflows/visual.yml': 'mine too' };
  const cwd = scratchFolder(files);

  const { code, stdout } = await difftool(['init', '--workflow'], { cwd });

  expect(code).toBe(0);
  expect(stdout.match(/is there already/g)).toHaveLength(2);
  expect(Object.keys(files).map((name) => read(cwd, name))).toEqual(Object.values(files));
});
