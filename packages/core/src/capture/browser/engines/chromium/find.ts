import type { Environment } from '../../../../util/environment.ts';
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

/** The path of an installed browser. A headless shell is preferred, since it captures faster. */
export function findBrowser(env: Environment, platform: NodeJS.Platform = process.platform): string | null {
  const cache = playwrightCache(env, platform);
  const candidates = [
    ...onPath(SHELL_COMMANDS, env, platform),
    ...inCache(cache, 'chromium_headless_shell', CACHED_SHELLS),
    ...onPath(BROWSER_COMMANDS, env, platform),
    ...usualPlaces(PLACES, env, platform),
    ...inCache(cache, 'chromium', CACHED_BROWSERS),
  ];
  return candidates.find(isProgram) ?? null;
}
