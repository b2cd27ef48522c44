import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { readJson } from '@difftool/testkit';
import { blocksOf } from './docs.ts';
import { cleanRepository, emptyProject, expectItWorks, packTarball, PNPM, shell } from './installed.ts';

const MATRIX = ['npm', 'pnpm'].flatMap((manager) => ['tarball', 'git URL'].map((source) => ({ manager, source })));

test.each(MATRIX)('installed with $manager from a $source, every command works', async ({ manager, source }) => {
  const [repository, project] = [await cleanRepository(), emptyProject()];
  const spec = source === 'tarball' ? await packTarball(repository) : `git+file://${repository}`;
  // pnpm builds a package from git only when the project allows it.
  const allowed = source === 'git URL' ? [`--allow-build=difftool@${spec}`] : [];

  await shell(manager === 'npm' ? ['npm', 'install', spec] : [...PNPM, 'add', ...allowed, spec], project);

  await expectItWorks(project);
  const difftool = (command: string) => shell(['node_modules/.bin/difftool', ...command.split(' ')], project);
  await difftool('capture base --routes /plants --out refs');
  await difftool('--baseline refs head --routes /plants --shard 1/1 --out part');
  await difftool('merge part --out merged --zip --junit junit.xml --md report.md');
  expect(await difftool('approve merged')).toContain('Approved 1 route');
  expect(readJson(project, 'node_modules/difftool/dist/schemas/summary.json').title).toBe('difftool summary');

  const server = spawn('node_modules/.bin/difftool', ['view', 'merged'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const printed = String(await once(server.stdout, 'data'));
  const pageOf = async (name: string) => (await fetch(new RegExp(`${name}: (\\S+)`).exec(printed)![1])).text();
  expect(await pageOf('Report')).toContain('<title>difftool report');
  expect(await pageOf('Viewer')).toContain('<title>difftool viewer');
});

test("the README's example command works in a fresh clone", async () => {
  const command = blocksOf('README.md', 'console')
    .join('')
    .split('\n')
    .find((line) => line.includes(' example'))!;

  expect(await shell(['bash', '-c', command], await cleanRepository())).toContain('Passed with warnings');
});
