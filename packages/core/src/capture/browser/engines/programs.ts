// Where browsers are installed.
import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../../util/environment.ts';

/** The program that the user names: a path, or a command on the PATH. */
export function findNamedBrowser(name: string, cwd: string, env: Environment): string | null {
  const commands = /[\\/]/.test(name) ? [] : onPath([name], env, process.platform);
  const app = name.replace(/\/$/, '');
  const inApp = app.endsWith('.app') ? [path.resolve(cwd, app, 'Contents/MacOS', path.basename(app, '.app'))] : [];
  return [...commands, path.resolve(cwd, name), ...inApp].find(isProgram) ?? null;
}

export function onPath(commands: string[], env: Environment, platform: NodeJS.Platform): string[] {
  const windows = platform === 'win32';
  // A relative entry would run a program out of the project that is being checked.
  const folders = (env.PATH ?? env.Path ?? '').split(windows ? ';' : ':').filter((folder) => path.isAbsolute(folder));
  return commands.flatMap((command) => folders.map((folder) => path.join(folder, command + (windows ? '.exe' : ''))));
}

/** Where macOS and Windows keep programs, which are not on the PATH there. */
export function usualPlaces(
  places: { windows: string[]; mac: string[]; linux: string[] },
  env: Environment,
  platform: NodeJS.Platform,
): string[] {
  const under = (roots: (string | undefined)[], programs: string[]): string[] =>
    programs.flatMap((program) => roots.flatMap((root) => (root ? [path.join(root, program)] : [])));
  if (platform === 'win32') {
    const programFiles = [env.PROGRAMFILES, env.ProgramFiles, env['PROGRAMFILES(X86)'], env['ProgramFiles(x86)']];
    return under([env.LOCALAPPDATA, ...programFiles], places.windows);
  }
  return platform === 'darwin'
    ? under(['/Applications', env.HOME && path.join(env.HOME, 'Applications')], places.mac)
    : places.linux;
}

export function playwrightCache(env: Environment, platform: NodeJS.Platform): string | undefined {
  if (env.PLAYWRIGHT_BROWSERS_PATH && env.PLAYWRIGHT_BROWSERS_PATH !== '0') return env.PLAYWRIGHT_BROWSERS_PATH;
  const inHome = (folder: string): string | undefined => env.HOME && path.join(env.HOME, folder);
  const caches: Record<string, string | undefined> = { win32: env.LOCALAPPDATA, darwin: inHome('Library/Caches') };
  const cache = platform in caches ? caches[platform] : env.XDG_CACHE_HOME || inHome('.cache');
  return cache && path.join(cache, 'ms-playwright');
}

/** The cache holds `<product>-<revision>/<platform>/<program>`. The newest finished download comes first. */
export function inCache(cache: string | undefined, product: string, programs: string[]): string[] {
  if (!cache) return [];
  const revisionOf = (name: string): number => Number(name.slice(product.length + 1));
  return namesIn(cache)
    .filter((name) => name.startsWith(`${product}-`) && revisionOf(name) > 0)
    .toSorted((a, b) => revisionOf(b) - revisionOf(a))
    .flatMap((revision) => {
      const names = namesIn(path.join(cache, revision));
      if (!names.includes('INSTALLATION_COMPLETE')) return [];
      return names.flatMap((name) => programs.map((program) => path.join(cache, revision, name, program)));
    });
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
