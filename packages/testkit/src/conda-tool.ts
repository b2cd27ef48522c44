import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const TOOLS = fileURLToPath(new URL('../../../.tools/bin', import.meta.url));

/**
 * A program that is one file: from the PATH, or else from conda-forge, kept in the ignored `.tools` folder. Where it is
 * not to be had, this says so and gives null, so that its tests can be skipped; under CI that is a failure.
 */
export function condaTool(program: string, condaPackage: string): string | null {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), TOOLS];
  const found = folders.map((folder) => path.join(folder, program)).find(existsSync) ?? install(program, condaPackage);
  if (found) return found;
  const problem = `${program} is not installed, and micromamba could not install ${condaPackage}.`;
  if (process.env.CI === 'true') throw new Error(problem);
  process.stderr.write(`SKIPPING the tests that need it: ${problem}\n`);
  return null;
}

function install(program: string, condaPackage: string): string | null {
  mkdirSync(TOOLS, { recursive: true });
  // Two test files may get here at once.
  const scratch = mkdtempSync(path.join(TOOLS, 'installing-'));
  try {
    const prefix = path.join(scratch, 'env');
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', condaPackage];
    if (spawnSync('micromamba', args, { stdio: ['ignore', 'ignore', 'inherit'] }).status !== 0) return null;
    copyFileSync(path.join(prefix, 'bin', program), path.join(scratch, program));
    renameSync(path.join(scratch, program), path.join(TOOLS, program));
    return path.join(TOOLS, program);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
