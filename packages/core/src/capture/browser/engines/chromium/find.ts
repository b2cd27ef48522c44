import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../../../util/environment.ts';

const SHELL_COMMANDS = ['chromium-headless-shell', 'chrome-headless-shell'];
// Chrome comes first: on Ubuntu `chromium` is a snap, which cannot see the profile folder that it is given.
const BROWSER_COMMANDS = [
  'google-chrome-stable',
  'google-chrome',
  'chromium',
  'chromium-browser',
  'microsoft-edge-stable',
  'microsoft-edge',
];

const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const LINUX_PROGRAMS = ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];

const CACHED_SHELLS = ['chrome-headless-shell', 'chrome-headless-shell.exe', 'headless_shell', 'headless_shell.exe'];
const CACHED_BROWSERS = [
  'chrome',
  'chrome.exe',
  'Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
  'Chromium.app/Contents/MacOS/Chromium',
];

/** The path of an installed browser. A headless shell is preferred, since it captures faster. */
export function findBrowser(env: Environment, platform: NodeJS.Platform = process.platform): string | null {
  const cache = playwrightCache(env, platform);
  const candidates = [
    ...onPath(SHELL_COMMANDS, env, platform),
    ...inCache(cache, 'chromium_headless_shell', CACHED_SHELLS),
    ...onPath(BROWSER_COMMANDS, env, platform),
    ...usualPlaces(env, platform),
    ...inCache(cache, 'chromium', CACHED_BROWSERS),
  ];
  return candidates.find(isProgram) ?? null;
}

/** The program that `--browser` names: a path, or a command on the PATH. */
export function findNamedBrowser(name: string, cwd: string, env: Environment): string | null {
  const commands = /[\\/]/.test(name) ? [] : onPath([name], env, process.platform);
  const app = name.replace(/\/$/, '');
  const inApp = app.endsWith('.app') ? [path.resolve(cwd, app, 'Contents/MacOS', path.basename(app, '.app'))] : [];
  return [...commands, path.resolve(cwd, name), ...inApp].find(isProgram) ?? null;
}

function onPath(commands: string[], env: Environment, platform: NodeJS.Platform): string[] {
  const windows = platform === 'win32';
  // A relative entry would run a program out of the project that is being checked.
  const folders = (env.PATH ?? env.Path ?? '').split(windows ? ';' : ':').filter((folder) => path.isAbsolute(folder));
  return commands.flatMap((command) => folders.map((folder) => path.join(folder, command + (windows ? '.exe' : ''))));
}

function usualPlaces(env: Environment, platform: NodeJS.Platform): string[] {
  const under = (roots: (string | undefined)[], programs: string[]): string[] =>
    programs.flatMap((program) => roots.flatMap((root) => (root ? [path.join(root, program)] : [])));
  if (platform === 'win32') {
    const programFiles = [env.PROGRAMFILES, env.ProgramFiles, env['PROGRAMFILES(X86)'], env['ProgramFiles(x86)']];
    return under([env.LOCALAPPDATA, ...programFiles], WINDOWS_PROGRAMS);
  }
  if (platform !== 'darwin') return LINUX_PROGRAMS;
  return under(
    ['/', env.HOME],
    MAC_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`),
  );
}

function playwrightCache(env: Environment, platform: NodeJS.Platform): string | undefined {
  if (env.PLAYWRIGHT_BROWSERS_PATH && env.PLAYWRIGHT_BROWSERS_PATH !== '0') return env.PLAYWRIGHT_BROWSERS_PATH;
  const inHome = (folder: string): string | undefined => env.HOME && path.join(env.HOME, folder);
  const caches: Record<string, string | undefined> = { win32: env.LOCALAPPDATA, darwin: inHome('Library/Caches') };
  const cache = platform in caches ? caches[platform] : env.XDG_CACHE_HOME || inHome('.cache');
  return cache && path.join(cache, 'ms-playwright');
}

/** The cache holds `<product>-<revision>/<platform>/<program>`. The newest finished download comes first. */
function inCache(cache: string | undefined, product: string, programs: string[]): string[] {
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

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
