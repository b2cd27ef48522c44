import { chmodSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { findBrowser } from '../../src/capture/browser/engines/chromium/find.ts';
import { installBrowser } from '../../src/capture/browser/engines/chromium/install.ts';

const cached = (cache, product, program) => [
  `${cache}/ms-playwright/${product}/${program}`,
  `${cache}/ms-playwright/${product}/INSTALLATION_COMPLETE`,
];

// The first file of each row is the one to find.
test.each([
  [
    'linux',
    'a headless shell before a whole browser',
    ['bin/chromium-headless-shell', 'bin/chromium', 'bin/google-chrome'],
  ],
  ['linux', 'Edge', ['bin/microsoft-edge']],
  [
    'linux',
    "the newest finished shell in Playwright's cache",
    [
      ...cached('.cache', 'chromium_headless_shell-1200', 'chrome-headless-shell-linux64/chrome-headless-shell'),
      ...cached('.cache', 'chromium_headless_shell-999', 'chrome-linux/headless_shell'),
      '.cache/ms-playwright/chromium_headless_shell-1300/chrome-headless-shell-linux64/chrome-headless-shell',
      'bin/chromium',
    ],
  ],
  [
    'darwin',
    "Playwright's shell",
    cached('Library/Caches', 'chromium_headless_shell-1260', 'chrome-headless-shell-mac-arm64/chrome-headless-shell'),
  ],
  ['darwin', 'Chrome', ['Applications/Google Chrome.app/Contents/MacOS/Google Chrome']],
  ['win32', 'Edge', ['x86/Microsoft/Edge/Application/msedge.exe']],
  [
    'win32',
    'Chrome before Edge',
    ['local/Google/Chrome/Application/chrome.exe', 'x86/Microsoft/Edge/Application/msedge.exe'],
  ],
  [
    'win32',
    "Playwright's shell",
    cached('local', 'chromium_headless_shell-1260', 'chrome-headless-shell-win64/chrome-headless-shell.exe'),
  ],
])('on %s it finds %s', (platform, _, files) => {
  const home = scratchFolder(Object.fromEntries(files.map((file) => [file, ''])));
  for (const file of files) chmodSync(path.join(home, file), 0o755);
  const env = { HOME: home, PATH: `${home}/bin`, LOCALAPPDATA: `${home}/local`, 'ProgramFiles(x86)': `${home}/x86` };
  expect(findBrowser(env, platform)).toBe(path.join(home, files[0]));
});

test('a folder, or a file that cannot be run, is no browser', () => {
  const home = scratchFolder({ 'chromium/readme': '', 'google-chrome': '' });
  expect(findBrowser({ PATH: home }, 'linux') ?? '').not.toContain(home);
});

test('a download that fails says why, and how to install a browser', async () => {
  const host = await serve({});
  const notices = [];
  const env = { PLAYWRIGHT_DOWNLOAD_HOST: host.url, PLAYWRIGHT_BROWSERS_PATH: scratchFolder() };
  await expect(installBrowser(env, (notice) => notices.push(notice))).rejects.toThrow(
    /could not be fetched: .*404.*\nInstall one with: /,
  );
  expect(notices).toEqual([expect.stringContaining('Fetching')]);
  expect(host.requests[0].url).toContain('headless-shell');
});
