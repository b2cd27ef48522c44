import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Options } from '../../options/schema.ts';
import type { Explorer, Provider, ProviderSetup } from '../shot.ts';
import { unreachable } from './failures.ts';
import { launchBrowser } from './launch.ts';

export function createBrowserProvider(options: Options, setup: ProviderSetup): Provider & Explorer {
  const launched = launchBrowser(options, (message) => setup.onNotice(message), setup.signal);
  launched.catch(() => undefined);
  const limit = pLimit(options.concurrency ?? availableParallelism());
  return {
    pairsAtOnce: 2,
    capture: (request) =>
      limit(async () => {
        const { viewport, colorScheme, locale } = request.variant;
        const page = await (
          await launched
        ).newPage({ viewport, deviceScaleFactor: viewport.scale, colorScheme, locale });
        try {
          const response = await page.goto(request.url, { timeout: options.timeout * 1000 }).catch((cause: unknown) => {
            throw unreachable(request.side, cause);
          });
          request.onAnswered?.();
          const blank = await page.evaluate(
            () => !document.body.innerText && !document.body.querySelector(':not(script)'),
          );
          const signInForm = await page.locator('[type=password]').first().isVisible();
          return {
            png: await page.screenshot({ fullPage: true }),
            page: {
              finalUrl: page.url(),
              status: response?.status() ?? null,
              blank,
              signInForm,
              failedAssets: [],
              unmatchedSelectors: [],
            },
            covered: [],
            notes: [],
            snapshot: () => Promise.resolve(null),
            release: () => undefined,
          };
        } finally {
          await page.close();
        }
      }),
    async fetch(_side, url) {
      const response = await fetch(url);
      return { status: response.status, finalUrl: response.url, body: new Uint8Array(await response.arrayBuffer()) };
    },
    async links(_side, url) {
      const page = await (await launched).newPage();
      const response = await page.goto(url);
      const links = await page.$$eval('a', (all) => all.map(({ href, rel, text }) => ({ href, rel, text })));
      const finalUrl = page.url();
      await page.close();
      return { status: response?.status() ?? 200, finalUrl, isHtml: true, links };
    },
    describe: async () => `Chromium ${(await launched).version()}`,
    close: () =>
      launched.then(
        (browser) => browser.close(),
        () => undefined,
      ),
  };
}
