import { execFile } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { readJson, REPOSITORY, scratchFolder, writeFiles } from '@difftool/testkit';
import { neutralEnvironment } from '@difftool/testkit/cli';

export const PNPM = ['npx', '-y', 'pnpm@12.31.0'];

/** Runs a command as a user's shell would: without what the package manager that started the tests has set. */
export async function shell([program, ...args]: string[], cwd: string, env = {}) {
  const own = Object.entries(neutralEnvironment()).filter(
    ([name]) => !/^(p?npm_(?!config_(registry|cache|userconfig))|NODE_PATH$|INIT_CWD$)/i.test(name),
  );
  const { stdout } = await promisify(execFile)(program, args, {
    cwd,
    env: { ...Object.fromEntries(own), ...env },
    maxBuffer: 1e8,
  }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** A repository that holds the work tree as it is now, with nothing installed or built. */
export async function cleanRepository() {
  const folder = scratchFolder();
  const files = (
    await shell(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], REPOSITORY)
  ).split('\0');
  for (const file of files.filter((name) => name && existsSync(path.join(REPOSITORY, name))))
    cpSync(path.join(REPOSITORY, file), path.join(folder, file));
  await shell(['git', 'init', '-q'], folder);
  await shell(['git', 'add', '-A'], folder);
  await shell(['git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'All'], folder);
  return folder;
}

export async function packTarball(repository: string) {
  const folder = scratchFolder();
  await shell([...PNPM, 'install', '--frozen-lockfile'], repository);
  await shell([...PNPM, 'pack', '--out', path.join(folder, 'difftool.tgz')], repository);
  return path.join(folder, 'difftool.tgz');
}

export function emptyProject() {
  const project = scratchFolder({ 'package.json': '{"name":"user","private":true,"type":"module"}' });
  cpSync(path.join(REPOSITORY, 'examples/shop'), project, { recursive: true });
  return project;
}

const USE_WITH_TYPES = `
import { run, type Summary } from 'difftool';
const summary: Summary = await run({ base: 'base', head: 'head', routes: ['/plants'], out: 'library', threshold: '0%', onProgress: (event) => void event.type });
const verdict: 'pass' | 'warning' | 'fail' = summary.verdict;
// @ts-expect-error
void (() => run({ treshold: 1 }));
// @ts-expect-error
void (() => summary.routes[0]?.diffRatio.length);
console.log(verdict);
`;

/** The installed command compares two sites, and the library works with its types. */
export async function expectItWorks(project: string, env = {}) {
  await shell(['node_modules/.bin/difftool', 'base', 'head', '--routes', '/plants'], project, env);
  expect(readJson(project, 'diff-output/summary.json')).toMatchObject({
    routes: [{ status: 'changed' }],
    causes: [{ type: 'text' }],
  });
  expect(await shell(['node_modules/.bin/microlink-difftool', '--version'], project, env)).toBe(
    `${readJson(REPOSITORY, 'package.json').version}\n`,
  );
  expect(existsSync(path.join(project, 'node_modules/@aws-sdk'))).toBe(false);

  writeFiles(project, { 'use.ts': USE_WITH_TYPES });
  await shell(
    [
      path.join(REPOSITORY, 'node_modules/.bin/tsc'),
      'use.ts',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
    ],
    project,
  );
  expect(await shell(['node', 'use.js'], project, env)).toBe('warning\n');
}
