import type { Environment } from '../../../../util/environment.ts';
import { realPathOf } from '../../../../util/files/paths.ts';
import { inCache, isProgram, onPath, playwrightCache, usualPlaces } from '../programs.ts';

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

const PLACES = {
  mac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `${app}.app/Contents/MacOS/${app}`),
  windows: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
  linux: ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'],
};

const CACHED_SHELLS = ['chrome-headless-shell', 'chrome-headless-shell.exe', 'headless_shell', 'headless_shell.exe'];
const CACHED_BROWSERS = [
  'chrome',
  'chrome.exe',
  'Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
  'Chromium.app/Contents/MacOS/Chromium',
];

/** The paths of the installed browsers, the best first. A headless shell captures fastest. */
export function findBrowsers(env: Environment, platform: NodeJS.Platform = process.platform): string[] {
  const cache = playwrightCache(env, platform);
  const candidates = [
    ...onPath(SHELL_COMMANDS, env, platform),
    ...inCache(cache, 'chromium_headless_shell', CACHED_SHELLS),
    ...onPath(BROWSER_COMMANDS, env, platform),
    ...usualPlaces(PLACES, env, platform),
    ...inCache(cache, 'chromium', CACHED_BROWSERS),
  ];
  const programs = candidates.filter(isProgram);
  const targets = programs.map((program) => realPathOf(program));
  return programs.filter((_, index) => targets.indexOf(targets[index]!) === index);
}

export const findBrowser = (env: Environment, platform?: NodeJS.Platform): string | null =>
  findBrowsers(env, platform)[0] ?? null;
