import type { Browser, BrowserContext, CDPSession, Page } from 'playwright-core';
import type { NamedValue } from '../../options/credentials.ts';
import type { Options } from '../../options/schema.ts';
import type { Variant } from '../../plan/variant.ts';
import type { SideName } from '../../summary.ts';
import { PREVIEW_TOOLBARS } from '../preview-toolbars.ts';
import { askEveryFrame } from './ask.ts';
import { resetCookies } from './cookies.ts';
import { agentScript } from './page/agent.ts';
import { applyRequestRules, type RequestRules } from './requests.ts';
import { SvgImages } from './svg-images.ts';
import { CHAT_LAUNCHERS, CONSENT_DIALOGS } from './third-parties.ts';
import { unlessAborted } from './unless.ts';
import type { Visitor } from './visitor.ts';

/** A tab's process, its cache and Playwright's record of its requests all grow with use. */
const MOST_VISITS = 25;

export interface TabSetup {
  side: SideName;
  /** The side's origin. */
  origin: string;
  options: Options;
  now: number;
  rules: RequestRules;
  visitor: Visitor;
  variant: Variant;
  story: boolean;
}

/** Tabs of one kind can stand in for each other. The rest of a variant is set for each visit. */
export const kindOf = ({ side, variant, story }: Pick<TabSetup, 'side' | 'variant' | 'story'>): string =>
  JSON.stringify([side, story, variant.locale, variant.viewport.userAgent, variant.viewport.hasTouch]);

/**
 * A page in a context of its own. A new one costs more than most shots, so it is used again, after all that a
 * visit left behind has been wiped. Where that cannot be done for sure, it is closed.
 */
export class Tab {
  readonly page: Page;
  readonly cdp: CDPSession;
  readonly kind: string;
  readonly svgImages = new SvgImages();
  /** Set to false after anything that `wipe` cannot undo. */
  reusable: boolean;

  readonly #setup: TabSetup;
  readonly #gone = new AbortController();
  #shown = '';
  #usesCache = true;
  #holdsScripts = false;
  #visits = 0;

  private constructor(page: Page, cdp: CDPSession, setup: TabSetup) {
    this.page = page;
    this.cdp = cdp;
    this.kind = kindOf(setup);
    this.#setup = setup;
    // Only a new context can be given a saved database.
    this.reusable = setup.visitor.state.origins.every((stored) => Object.keys(stored).length <= 2);
    const onGone = (): void => this.#gone.abort(new Error('The page has been closed.'));
    page.on('crash', onGone).on('close', onGone);
    page.on('popup', (popup) => {
      this.reusable = false;
      popup.close().catch(() => undefined);
    });
    page.on('response', (response) => this.svgImages.notice(response.url(), response.headers()['content-type']));
    page.on('framenavigated', (frame) => {
      if (/^https?:/.test(frame.url()) && new URL(frame.url()).origin !== setup.origin) this.reusable = false;
    });
  }

  static async open(browser: Browser, setup: TabSetup): Promise<Tab> {
    const context = await newContext(browser, setup);
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    const tab = new Tab(page, cdp, setup);
    await tab.whileAlive(
      Promise.all([
        applyRequestRules(cdp, setup.rules, tab.svgImages),
        resetCookies(cdp, setup.visitor, setup.origin),
        cdp.send('Emulation.setScrollbarsHidden', { hidden: true }),
      ]),
    );
    return tab;
  }

  get isGone(): boolean {
    return this.#gone.signal.aborted;
  }

  /** Rejects when the page crashes or closes. */
  whileAlive<Result>(work: Promise<Result>): Promise<Result> {
    return unlessAborted(work, this.#gone.signal);
  }

  /** Begins a visit. */
  async show({ viewport, colorScheme }: Variant): Promise<void> {
    if (++this.#visits >= MOST_VISITS) this.reusable = false;
    const shown = JSON.stringify([viewport, colorScheme]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const { width, height, scale, isMobile } = viewport;
    await Promise.all([
      // On this connection, since its screenshots ignore the scale that another has set.
      this.cdp.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        screenWidth: width,
        screenHeight: height,
        deviceScaleFactor: scale,
        mobile: isMobile,
      }),
      this.page.emulateMedia({ colorScheme, media: this.#setup.options.mql.mediaType }),
    ]);
  }

  async useCache(use: boolean): Promise<void> {
    if (use === this.#usesCache) return;
    this.#usesCache = use;
    if (!use) await this.cdp.send('Network.enable', { maxTotalBufferSize: 0 });
    await this.cdp.send('Network.setCacheDisabled', { cacheDisabled: !use });
    if (use) await this.cdp.send('Network.disable');
  }

  async holdScripts(held: boolean): Promise<void> {
    if (held === this.#holdsScripts) return;
    this.#holdsScripts = held;
    await this.cdp.send('Emulation.setScriptExecutionDisabled', { value: held });
  }

  /** Makes the next visit a new visitor's, but for the HTTP cache. */
  async wipe(): Promise<void> {
    const { page, cdp } = this;
    const { origin, visitor } = this.#setup;
    await askEveryFrame(page, 'leave');
    const hadImageChoice = await page.evaluate(
      resetStorage,
      visitor.state.origins.find((stored) => stored.origin === origin)?.localStorage ?? [],
    );
    await page.goto('about:blank', { waitUntil: 'load' });
    await Promise.all([
      cdp.send('Storage.clearDataForOrigin', {
        origin,
        storageTypes: 'indexeddb,cache_storage,file_systems,service_workers',
      }),
      cdp.send('Page.resetNavigationHistory'),
      resetCookies(cdp, visitor, origin),
      this.holdScripts(false),
      // Of the images in a `srcset`, the browser picks a larger one if it still has it in memory. This empties that.
      hadImageChoice && this.useCache(false),
    ]);
  }

  close(): Promise<void> {
    this.reusable = false;
    return this.page
      .context()
      .close()
      .catch(() => undefined);
  }
}

async function newContext(
  browser: Browser,
  { options, variant, visitor, rules, story, now, origin }: TabSetup,
): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: null,
    locale: variant.locale,
    timezoneId: options.timezone,
    userAgent: variant.viewport.userAgent ?? undefined,
    hasTouch: variant.viewport.hasTouch,
    storageState: { ...visitor.state, cookies: [] },
    acceptDownloads: false,
    bypassCSP: Boolean(options.mql.styles ?? options.mql.scripts),
    // A service worker's requests pass the rules by. Stories often mock their data with one, so they keep it if they can.
    serviceWorkers: story && rules.origins.length === 0 && options.block.length === 0 ? 'allow' : 'block',
  });
  const known = [...PREVIEW_TOOLBARS, ...(options.keepOverlays ? [] : [...CONSENT_DIALOGS, ...CHAT_LAUNCHERS])];
  await Promise.all([
    context.addInitScript(agentScript({ now, overlays: { known, guessConsent: !options.keepOverlays } })),
    visitor.session.length > 0 && context.addInitScript(restoreSession, { origin, entries: visitor.session }),
  ]);
  return context;
}

function restoreSession({ origin, entries }: { origin: string; entries: [string, string][] }): void {
  if (location.origin !== origin || sessionStorage.length > 0) return;
  for (const [name, value] of entries) sessionStorage.setItem(name, value);
}

/** Runs in the page, and throws where it has no storage. Says whether the page offered images in several sizes. */
function resetStorage(entries: NamedValue[]): boolean {
  window.name = '';
  sessionStorage.clear();
  localStorage.clear();
  for (const { name, value } of entries) localStorage.setItem(name, value);
  return document.querySelector('[srcset]') !== null;
}
