// Playwright's own builds, driven through its public calls alone.
import type { LaunchOptions } from 'playwright-core';
import { ENGINE_TITLES } from '../../../../model/engines.ts';
import { messageOf, UserError } from '../../../../util/errors.ts';
import type { LaunchSettings } from '../../../settings.ts';
import { loadPlaywright } from '../../playwright.ts';
import { isLocalHttps } from '../certificates.ts';
import { download, playwrightVersion } from '../download.ts';
import type { EngineErrors, RunningBrowser } from '../engine.ts';
import { didNotStart, launchOptions } from '../launching.ts';
import { isProgram } from '../programs.ts';
import { isRestricted } from './routes.ts';
import { PlainTab } from './tab.ts';

export interface Build extends Pick<LaunchOptions, 'firefoxUserPrefs'> {
  name: 'firefox' | 'webkit';
  errors: EngineErrors;
}

/** Fetches the build first, if it is not in Playwright's cache. */
export async function launchPlaywrightBuild(
  { name, errors, firefoxUserPrefs }: Build,
  { env }: LaunchSettings,
  onNotice: (message: string) => void,
  signal: AbortSignal,
): Promise<RunningBrowser> {
  const playwright = await loadPlaywright();
  const [type, title] = [playwright[name], ENGINE_TITLES[name]];
  const advice = `Install it, and the libraries that it needs, with: npx playwright-core@${playwrightVersion()} install --with-deps ${name}`;
  if (!isProgram(type.executablePath())) {
    onNotice(`Fetching Playwright's ${title}, once.`);
    const failure = await download(name, env, onNotice, signal);
    if (!isProgram(type.executablePath()))
      throw new UserError(`Playwright's ${title} could not be fetched${failure ? `: ${failure}` : ''}.`, advice);
  }
  signal.throwIfAborted();
  const browser = await type.launch({ ...launchOptions(env), firefoxUserPrefs }).catch((cause: unknown) => {
    if (!/missing dependencies/.test(messageOf(cause))) throw didNotStart(type.executablePath(), cause, advice);
    throw new UserError(`This system lacks libraries that Playwright's ${title} needs.`, advice, { cause });
  });
  let hasBlockedWorker = false;
  return {
    browser,
    name: `${title} ${browser.version()}`,
    kind: "Playwright's build",
    contextOptions: ({ width, height, scale, isMobile }, side) => ({
      viewport: { width, height },
      deviceScaleFactor: scale,
      isMobile,
      ignoreHTTPSErrors: isLocalHttps(side.origin),
      // A worker's requests would pass the rules by.
      serviceWorkers: isRestricted(side) ? 'block' : 'allow',
    }),
    drive(page, side) {
      page.on('console', (message) => {
        if (hasBlockedWorker || !message.text().startsWith('Service Worker registration blocked')) return;
        hasBlockedWorker = true;
        onNotice(`Playwright's ${title} runs no service worker in a run with headers, cookies, a sign-in or --block.`);
      });
      return PlainTab.drive(page, side, errors);
    },
  };
}
