// Projects that have installed the packed package, as its users do.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

/** Without what a CI, or the package manager and the runner that started us, have set. */
const usersEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(CI$|GITHUB_|VITEST|NODE_(ENV|PATH)$|FORCE_COLOR$|p?npm_(?!config_(registry|cache|userconfig)))/i.test(name),
    ),
  );

/** Packs what is built now, and installs it in `folder` beside these packages. */
export function installPacked(folder: string, specs: string[]): void {
  const npm = (cwd: string, ...args: string[]): string =>
    execFileSync('npm', [...args, '--loglevel=error'], { cwd, env: usersEnvironment(), encoding: 'utf8' }).trim();
  // Packed from a copy with no scripts, since `prepare` would empty dist/ under the other tests.
  const stage = path.join(folder, 'stage');
  const manifest = JSON.parse(readFileSync(path.join(REPOSITORY, 'package.json'), 'utf8')) as { files: string[] };
  mkdirSync(stage, { recursive: true });
  for (const file of manifest.files) cpSync(path.join(REPOSITORY, file), path.join(stage, file), { recursive: true });
  writeFileSync(path.join(stage, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = npm(stage, 'pack', '--pack-destination', folder);
  rmSync(stage, { recursive: true });
  writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n');
  npm(folder, 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline', `./${tarball}`, ...specs);
}

export interface Ran {
  code: number | null;
  /** Both streams. */
  output: string;
}

/** Runs a program that is installed in `folder`. */
export async function runInstalled(
  folder: string,
  [program = '', ...args]: string[],
  { cwd = folder, env = {} }: { cwd?: string; env?: Record<string, string> } = {},
): Promise<Ran> {
  const child = spawn(path.join(folder, 'node_modules/.bin', program), args, {
    cwd,
    env: { ...usersEnvironment(), NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code: child.exitCode, output: stdout + stderr };
}
