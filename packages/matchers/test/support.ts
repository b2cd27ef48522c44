import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { findBrowser } from '@difftool/core/internal';
import { REPOSITORY, writeFiles } from '@difftool/testkit';
import { installPacked, runInstalled } from '@difftool/testkit/packed';

export const fixture = (name) => readFileSync(path.join(import.meta.dirname, 'fixtures', name), 'utf8');

export const launchOptions = () => JSON.stringify({ executablePath: findBrowser(process.env) ?? undefined });

/** Installs the packed package and these others once. Gives the way to make a project that uses them. */
export function projectsWith(...specs) {
  let root;
  beforeAll(() => {
    root = realpathSync(mkdtempSync(path.join(tmpdir(), 'difftool-runner-')));
    installPacked(root, ['@types/node@26', ...specs]);
  }, 300_000);
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  return (files) => {
    const cwd = writeFiles(mkdtempSync(path.join(root, 'project-')), files);
    const run = (command, env = {}) => runInstalled(root, command.split(' '), { cwd, env });
    return {
      cwd,
      run,
      at: (name) => path.join(cwd, name),
      json: (name) => JSON.parse(readFileSync(path.join(cwd, name), 'utf8')),
      /** The compiler's complaints. With `skipLibCheck` it would not notice a declaration of ours that leads nowhere. */
      typeErrors: async (...names) => {
        const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: ['node'] };
        writeFiles(cwd, { 'tsconfig.json': JSON.stringify({ compilerOptions, files: names }) });
        const { output } = await runInstalled(REPOSITORY, ['tsc', '-p', '.'], { cwd });
        return output.split('\n').filter((line) => /error TS/.test(line) && !/node_modules\/(?!difftool)/.test(line));
      },
    };
  };
}
