import type { Browser } from 'playwright-core';
import type { Environment } from '../../../../util/environment.ts';
import { UserError } from '../../../../util/errors.ts';
import { loadPlaywright } from '../../playwright.ts';
import { didNotStart, launchOptions } from '../launching.ts';
import { callFunction, fillByEditing, replaceCommands, sessionOfBrowser } from './bidi.ts';
import { Controls } from './controls.ts';
import { PREFERENCES, QUIET_VARIABLES } from './preferences.ts';

const OLDEST_VERSION = 153;
const ADVICE = `Install Firefox ${OLDEST_VERSION} or later, or name one with DIFFTOOL_FIREFOX. DIFFTOOL_FIREFOX=playwright fetches Playwright's build.`;

/** Starts an installed Firefox, and fills in what Playwright expects of it. */
export async function launchFirefox(
  executablePath: string,
  env: Environment,
): Promise<{ browser: Browser; controls: Controls }> {
  const { firefox } = await loadPlaywright();
  let browser: Browser | undefined;
  try {
    browser = await firefox.launch({
      ...launchOptions(env, QUIET_VARIABLES),
      channel: 'moz-firefox',
      executablePath,
      args: ['--remote-allow-system-access'],
      firefoxUserPrefs: PREFERENCES,
    });
    if (Number.parseInt(browser.version()) < OLDEST_VERSION)
      throw new UserError(`${executablePath} is Firefox ${browser.version()}, which is too old.`, ADVICE);
    const controls = await Controls.install(sessionOfBrowser(browser));
    await fillIn(browser, controls);
    return { browser, controls };
  } catch (cause) {
    await browser?.close();
    throw cause instanceof UserError ? cause : didNotStart(executablePath, cause, ADVICE);
  }
}

interface MediaFeatures {
  features: { 'prefers-color-scheme'?: string | null };
  contexts?: string[];
  userContexts?: string[];
}

async function fillIn(browser: Browser, controls: Controls): Promise<void> {
  const session = sessionOfBrowser(browser);
  const schemes = new Map<string, string>();
  replaceCommands(browser, {
    // A window for each page takes three times as long, and takes the focus from the others.
    async 'browsingContext.create'(params: { userContext: string }, send) {
      const { context } = (await send({ ...params, type: 'tab', background: true })) as { context: string };
      await callFunction(session, { context }, `() => void (name = ${JSON.stringify(context)})`);
      await controls.call('adopt', context, { prefersColorSchemeOverride: schemes.get(params.userContext) ?? 'light' });
      await callFunction(session, { context }, `() => void (name = '', focus())`);
      fillByEditing(browser, context);
      return { context };
    },
    // Firefox 153 does not know this command.
    async 'emulation.setMediaFeaturesOverride'({ features, contexts: [tab] = [], userContexts = [] }: MediaFeatures) {
      const scheme = features['prefers-color-scheme'] ?? 'light';
      for (const userContext of userContexts) schemes.set(userContext, scheme);
      if (tab) await controls.call('set', tab, { prefersColorSchemeOverride: scheme });
    },
    // The reason is on the second line of the error, and only the first is read.
    'browsingContext.navigate': (params: object, send) =>
      send(params).catch((error: Error) => {
        throw Object.assign(error, { message: error.message.replace('\n', ' ') });
      }),
    // Set for the whole browser, it would undo what each tab has chosen.
    'network.setCacheBehavior': async (params: { contexts?: string[] }, send) => params.contexts && send(params),
    // Playwright repeats the headers that it first saw, which would undo what the request rules have changed.
    'network.continueRequest': (params: object, send) => send({ ...params, headers: undefined }),
  });
  // Without the focus, a page gets no focus events and `:focus` matches nothing. Each tab has a process of its own, so all can have it.
  await session.send('script.addPreloadScript', {
    functionDeclaration: '() => { if (window === top) focus(); }',
  });
}
