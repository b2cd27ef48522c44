import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Environment } from '../../../../util/environment.ts';
import { UserError } from '../../../../util/errors.ts';
import { findBrowser } from './find.ts';

const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
  linux:
    'sudo apt-get install chromium-headless-shell (Debian), or npx playwright-core install --with-deps chromium-headless-shell',
};

export const installAdvice = (): string =>
  `Install one with: ${INSTALL_COMMANDS[process.platform] ?? INSTALL_COMMANDS.linux}\n` +
  'Or name a Chromium, Chrome or Edge with --browser.';

/** Fetches Playwright's headless shell into Playwright's cache, and gives its path. */
export async function installBrowser(
  env: Environment,
  onNotice: (message: string) => void,
  signal?: AbortSignal,
): Promise<string> {
  onNotice("No browser is installed. Fetching Playwright's headless Chromium, once.");
  const playwright = path.dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  const installer = spawn(process.execPath, [path.join(playwright, 'cli.js'), 'install', 'chromium-headless-shell'], {
    // Without this, Playwright removes the browsers that it takes for unused.
    env: { ...env, PLAYWRIGHT_SKIP_BROWSER_GC: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
  });
  let failure: string | undefined;
  for (const input of [installer.stdout, installer.stderr]) {
    createInterface({ input }).on('line', (coloured) => {
      const line = stripVTControlCharacters(coloured);
      const progress = /\d+% of [\d.]+ \w+/.exec(line);
      if (progress) onNotice(`Fetching the browser: ${progress[0]}`);
      failure ??= /Error: (.+?)(?: body '|\.?$)/.exec(line)?.[1];
    });
  }
  await once(installer, 'close');
  const installed = findBrowser(env);
  if (installed) return installed;
  throw new UserError(
    `No browser is installed, and Playwright's could not be fetched${failure ? `: ${failure}` : ''}.`,
    installAdvice(),
  );
}
