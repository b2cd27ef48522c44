import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CACHE = path.join(ROOT, 'bench/.cache');

/** A folder in the cache, filled on first use. One whose filling was interrupted is filled again. */
export async function cachedFolder(name: string, fill: (folder: string) => unknown): Promise<string> {
  const folder = path.join(CACHE, name);
  if (existsSync(folder)) return folder;
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  await fill(partial);
  renameSync(partial, folder);
  return folder;
}

/** Installs npm packages, such as `odiff-bin@4.3.2`, without their scripts. Gives the folder that holds `node_modules`. */
export const installPeer = (...specs: string[]): Promise<string> =>
  cachedFolder(specs.join('+').replace(/[^\w.+]+/g, '-'), (folder) => {
    writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n');
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    execFileSync('npm', ['install', ...flags, ...specs], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  });
