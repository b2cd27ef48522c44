import { chmodSync } from 'node:fs';
import path from 'node:path';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';

function brokenProgram() {
  const file = path.join(scratchFolder({ firefox: '#!/bin/sh\necho "No libgtk-3.so.0" >&2; exit 1\n' }), 'firefox');
  chmodSync(file, 0o755);
  return file;
}

/** With a cache of no builds, and a server on this machine that has none either. */
const withoutBuilds = async () => ({
  PLAYWRIGHT_BROWSERS_PATH: scratchFolder(),
  PLAYWRIGHT_DOWNLOAD_HOST: (await serve({})).url,
});

test.each([
  ['an engine that is not known', ['--engine', 'safari'], () => ({}), /chromium.*firefox.*webkit/],
  ['Microlink', ['--engine', 'webkit', '--provider', 'microlink'], () => ({}), 'Microlink cannot do --engine webkit'],
  ['a Chromium that would go unused', ['--engine', 'firefox', '--browser', 'chrome'], () => ({}), 'DIFFTOOL_FIREFOX'],
  [
    'a Firefox that is not there',
    ['--engine', 'firefox'],
    () => ({ DIFFTOOL_FIREFOX: '/nowhere/firefox' }),
    'The browser "/nowhere/firefox" is not a program',
  ],
  [
    'a Firefox that does not start',
    ['--engine', 'firefox'],
    () => ({ DIFFTOOL_FIREFOX: brokenProgram() }),
    'did not start: No libgtk-3.so.0',
  ],
  [
    "a phone in Playwright's Firefox",
    ['--engine', 'chromium', '--engine', 'firefox', '--viewport', 'mobile'],
    async () => ({ ...(await withoutBuilds()), DIFFTOOL_FIREFOX: 'playwright' }),
    "Playwright's Firefox cannot lay a page out as a phone",
  ],
  [
    'a WebKit that cannot be fetched',
    ['--engine', 'webkit'],
    withoutBuilds,
    /Playwright's WebKit could not be fetched[^]*install --with-deps webkit/,
  ],
])('%s is refused before any page is loaded', async (_, flags, environment, message) => {
  const site = await serve({ '/': page('Shop') });
  const { code, stderr } = await difftool([site.url, site.url, ...flags], { env: await Promise.try(environment) });
  expect([code, stderr, site.requests]).toEqual([2, expect.stringMatching(message), []]);
});
