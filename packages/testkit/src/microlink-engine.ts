// The browser behind the Microlink stand-in. It follows the order and the defaults of Microlink's open engine.
import { type Browser, type BrowserContextOptions, chromium, devices, type Page } from 'playwright-core';
import { findBrowser } from '../../core/src/internal.ts';

export interface Rendering {
  png: Buffer;
  statusCode: number;
  /** Each address that answered with a redirect. */
  redirects: { statusCode: number; url: string }[];
  /** As Microlink's metadata has it: the canonical address where the page declares one. */
  url: string;
}

export const launchEngine = (): Promise<Browser> =>
  chromium.launch({ executablePath: findBrowser(process.env) ?? undefined, args: ['--disable-gpu'] });

/** A value, or those of `name.0`, `name.1` and so on. */
const listIn = (query: URLSearchParams, name: string): string[] =>
  [...query].filter(([key]) => key.replace(/\.\d+$/, '') === name).map(([, value]) => value);

function contextFor(query: URLSearchParams, headers: Record<string, string>): BrowserContextOptions {
  const name = query.get('device')?.toLowerCase();
  const device = Object.entries(devices).find(([known]) => known.toLowerCase() === name)?.[1];
  const number = (key: string, otherwise: number): number => Number(query.get(`viewport.${key}`) ?? otherwise);
  const flag = (key: 'isMobile' | 'hasTouch'): boolean =>
    (query.get(`viewport.${key}`) ?? `${device?.[key]}`) === 'true';
  return {
    viewport: {
      width: number('width', device?.viewport.width ?? 1280),
      height: number('height', device?.viewport.height ?? 800),
    },
    deviceScaleFactor: number('deviceScaleFactor', device?.deviceScaleFactor ?? 2),
    isMobile: flag('isMobile'),
    hasTouch: flag('hasTouch'),
    userAgent: device?.userAgent,
    colorScheme: query.get('colorScheme') === 'dark' ? 'dark' : 'light',
    reducedMotion: 'reduce',
    bypassCSP: true,
    // For every request of the page, whatever its host.
    extraHTTPHeaders: headers,
  };
}

export async function render(
  browser: Browser,
  query: URLSearchParams,
  headers: Record<string, string>,
): Promise<Rendering> {
  const page = await browser.newPage(contextFor(query, headers));
  try {
    const answers: Rendering['redirects'] = [];
    page.on('response', (response) => {
      if (response.request().isNavigationRequest() && response.frame() === page.mainFrame()) {
        answers.push({ statusCode: response.status(), url: response.url() });
      }
    });
    await page.emulateMedia({ media: query.get('mediaType') === 'print' ? 'print' : 'screen' });
    await page.goto(query.get('url') ?? '');
    await prepare(page, query);
    const element = query.get('screenshot.element');
    const png = element
      ? await page.locator(element).first().screenshot()
      : await page.screenshot({ fullPage: query.get('screenshot.fullPage') === 'true', animations: 'disabled' });
    return {
      png,
      statusCode: answers.at(-1)?.statusCode ?? 200,
      redirects: answers.filter(({ statusCode }) => statusCode >= 300 && statusCode < 400),
      url: await page.evaluate(() => document.querySelector<HTMLLinkElement>('[rel=canonical]')?.href ?? location.href),
    };
  } finally {
    await page.close();
  }
}

/** A step that fails is swallowed, and the shot is taken all the same. */
async function prepare(page: Page, query: URLSearchParams): Promise<void> {
  const source = (value: string): { url: string } | { content: string } =>
    /^https?:\/\//.test(value) ? { url: value } : { content: value };
  const steps = [
    ...listIn(query, 'waitForSelector').map((selector) => () => page.waitForSelector(selector, { timeout: 5000 })),
    () => page.waitForTimeout(Number(query.get('waitForTimeout'))),
    ...listIn(query, 'styles').map((style) => () => page.addStyleTag(source(style))),
    ...listIn(query, 'scripts').map((script) => () => page.addScriptTag(source(script))),
    ...listIn(query, 'click').map((selector) => () => page.click(selector, { timeout: 5000 })),
  ];
  for (const step of steps) await step().catch(() => undefined);
}
