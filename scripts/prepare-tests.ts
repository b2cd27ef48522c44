// Installs what the tests need and a new machine lacks, and builds the program that they run.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { PYTHON_DOCS_SOURCE } from '../packages/testkit/src/real-sites.ts';
import { ensureBrowser, installSystemPackages } from './system-packages.ts';

const PACKAGES_BY_PROGRAM = { jq: 'jq', unzip: 'unzip', curl: 'curl', git: 'git', ps: 'procps' };

export async function setup(): Promise<void> {
  await ensureBrowser();
  const missing = [
    ...(existsSync(PYTHON_DOCS_SOURCE) ? [] : ['python3.11-doc']),
    ...Object.entries(PACKAGES_BY_PROGRAM).flatMap(([program, name]) =>
      spawnSync(program, ['--help']).error ? [name] : [],
    ),
  ];
  if (missing.length > 0 && !installSystemPackages(...missing))
    console.error(`Some tests will fail without: ${missing.join(', ')}.`);
  await import('./build.ts');
  await import('../packages/action/build.ts');
}
