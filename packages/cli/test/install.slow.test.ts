import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readJson, REPOSITORY } from '@difftool/testkit';
import { blocksOf } from './docs.ts';
import { cleanRepository, emptyProject, expectItWorks, packTarball, PNPM, shell } from './installed.ts';

const MATRIX = [20, 24].flatMap((node) =>
  ['npm', 'pnpm'].flatMap((manager) => ['tarball', 'git URL'].map((source) => ({ node, manager, source }))),
);

async function environmentWithNode(major: number) {
  if (process.versions.node.startsWith(`${major}.`)) return {};
  const prefix = path.join(REPOSITORY, `.tools/node-${major}`);
  if (!existsSync(path.join(prefix, 'bin/node'))) {
    await shell(
      ['micromamba', 'create', '--yes', '--prefix', prefix, '--channel', 'conda-forge', `nodejs=${major}`],
      REPOSITORY,
    );
  }
  return { PATH: `${prefix}/bin${path.delimiter}${process.env.PATH}` };
}

test.each(MATRIX)(
  'on Node $node, installed with $manager from a $source, every command works',
  async ({ node, manager, source }) => {
    const [env, repository, project] = [await environmentWithNode(node), await cleanRepository(), emptyProject()];
    const spec = source === 'tarball' ? await packTarball(repository) : `git+file://${repository}`;
    expect(await shell(['node', '--version'], project, env)).toMatch(new RegExp(`^v${node}\\.`));
    // pnpm builds a package from git only when the project allows it.
    const allowed = source === 'git URL' ? [`--allow-build=difftool@${spec}`] : [];

    await shell(manager === 'npm' ? ['npm', 'install', spec] : [...PNPM, 'add', ...allowed, spec], project, env);

    await expectItWorks(project, env);
    const difftool = (command: string) => shell(['node_modules/.bin/difftool', ...command.split(' ')], project, env);
    await difftool('capture base --routes /plants --out refs');
    await difftool('--baseline refs head --routes /plants --shard 1/1 --out part');
    await difftool('merge part --out merged --zip --junit junit.xml --md report.md');
    expect(await difftool('approve merged')).toContain('Approved 1 route');
    expect(readJson(project, 'node_modules/difftool/dist/schemas/summary.json').title).toBe('difftool summary');

    const server = spawn('node_modules/.bin/difftool', ['view', 'merged'], {
      cwd: project,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void server.kill());
    const printed = String(await once(server.stdout, 'data'));
    const pageOf = async (name: string) => (await fetch(new RegExp(`${name}: (\\S+)`).exec(printed)![1])).text();
    expect(await pageOf('Report')).toContain('<title>difftool report');
    expect(await pageOf('Viewer')).toContain('<title>difftool viewer');
  },
);

test("the README's example command works in a fresh clone", async () => {
  const command = blocksOf('README.md', 'console')
    .join('')
    .split('\n')
    .find((line) => line.includes(' example'))!;

  expect(await shell(['bash', '-c', command], await cleanRepository())).toContain('Passed with warnings');
});
