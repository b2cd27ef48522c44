// Installs what the tests need and a new machine lacks, and builds the program that they run.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { PYTHON_DOCS_SOURCE } from '../packages/testkit/src/real-sites.ts';
import { ensureBrowser, installSystemPackages } from './system-packages.ts';

export async function setup(): Promise<void> {
  await ensureBrowser();
  const missing = [
    ...(existsSync(PYTHON_DOCS_SOURCE) ? [] : ['python3.11-doc']),
    ...['jq', 'unzip'].filter((program) => spawnSync(program, ['--help']).error),
  ];
  if (missing.length > 0 && !installSystemPackages(...missing))
    console.error(`Some tests will fail without: ${missing.join(', ')}.`);
  await import('./build.ts');
  await import('../packages/action/build.ts');
}
