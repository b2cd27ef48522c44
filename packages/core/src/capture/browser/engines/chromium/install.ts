import type { Environment } from '../../../../util/environment.ts';
import { UserError } from '../../../../util/errors.ts';
import { download } from '../download.ts';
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
  const failure = await download('chromium-headless-shell', env, onNotice, signal);
  const installed = findBrowser(env);
  if (installed) return installed;
  throw new UserError(
    `No browser is installed, and Playwright's could not be fetched${failure ? `: ${failure}` : ''}.`,
    installAdvice(),
  );
}
