import type { BrowserContext, Page } from 'playwright-core';
import type { SideName } from '../../model/summary.ts';
import type { Variant } from '../../model/variant.ts';
import { PREVIEW_TOOLBARS } from '../preview-toolbars.ts';
import type { BrowserSettings } from '../settings.ts';
import { ask, askEveryFrame } from './ask.ts';
import type { RunningBrowser, TabDriver } from './engines/engine.ts';
import { agentScript } from './page-scripts.ts';
import type { RequestRules } from './requests.ts';
import { SentHeaders } from './sent-headers.ts';
import { CHAT_LAUNCHERS, CONSENT_DIALOGS } from './third-parties.ts';
import type { Visitor } from './visitor.ts';

/** A tab's process, its cache and Playwright's record of its requests all grow with use. */
const MOST_VISITS = 25;

export interface TabSetup {
  side: SideName;
  /** The side's origin. */
  origin: string;
  options: BrowserSettings;
  now: number;
  rules: RequestRules;
  visitor: Visitor;
  variant: Variant;
  seed: number;
}

/** Tabs of one kind can stand in for each other. The rest of a variant is set for each visit. */
export const kindOf = ({ side, variant, seed, now }: TabSetup): string =>
  JSON.stringify([side, seed, now, variant.locale, variant.viewport.userAgent, variant.viewport.hasTouch]);

/**
 * A page in a context of its own. A new one costs more than most shots, so it is used again, after all that a
 * visit left behind has been wiped. Where that cannot be done for sure, it is closed.
 */
export class Tab {
  readonly page: Page;
  readonly driver: TabDriver;
  readonly kind: string;
  readonly sentHeaders: SentHeaders;
  /** Of the last whole answer from each address, in the visits whose inputs were recorded. */
  readonly bodyHashes = new Map<string, Promise<string>>();
  /** Set to false after anything that `wipe` cannot undo. */
  reusable: boolean;

  readonly #setup: TabSetup;
  readonly #gone = new AbortController();
  #shown = '';
  #visits = 0;
  #hasHadMocks = false;

  private constructor(page: Page, driver: TabDriver, setup: TabSetup) {
    this.page = page;
    this.driver = driver;
    this.kind = kindOf(setup);
    this.sentHeaders = new SentHeaders(page);
    this.#setup = setup;
    // Only a new context can be given a saved database.
    this.reusable =
      driver.forget !== undefined && setup.visitor.state.origins.every((stored) => Object.keys(stored).length <= 2);
    const onGone = (): void => this.#gone.abort(new Error('The page has been closed.'));
    page.on('crash', onGone).on('close', onGone);
    page.on('popup', (popup) => {
      this.reusable = false;
      popup.close().catch(() => undefined);
    });
    page.on('framenavigated', (frame) => {
      if (/^https?:/.test(frame.url()) && new URL(frame.url()).origin !== setup.origin) this.reusable = false;
    });
  }

  static async open(running: RunningBrowser, setup: TabSetup): Promise<Tab> {
    const page = await (await newContext(running, setup)).newPage();
    const tab = new Tab(page, await running.drive(page, setup), setup);
    await tab.driver.resetCookies(setup.visitor, setup.origin);
    return tab;
  }

  /** Aborts when the page crashes or closes. */
  get gone(): AbortSignal {
    return this.#gone.signal;
  }

  get isGone(): boolean {
    return this.#gone.signal.aborted;
  }

  /** Begins a visit. */
  async show({ viewport, colorScheme }: Variant): Promise<void> {
    if (++this.#visits >= MOST_VISITS) this.reusable = false;
    const shown = JSON.stringify([viewport, colorScheme]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    await Promise.all([
      this.driver.emulate(viewport),
      this.driver.emulateMedia({ colorScheme, media: this.#setup.options.mql.mediaType }),
    ]);
  }

  /** A file that comes from memory with no request would be missed by a record, or be an earlier route's mock. */
  prepareCache(visit: { fresh: boolean; recordsInputs?: boolean; hasMocks: boolean }): Promise<void> {
    this.#hasHadMocks ||= visit.hasMocks;
    const wouldMislead = this.driver.reportsRequests === 'uncached' && (visit.recordsInputs || this.#hasHadMocks);
    return this.driver.useCache(!visit.fresh && !wouldMislead);
  }

  /** Makes the next visit a new visitor's, but for the HTTP cache. */
  async wipe(): Promise<void> {
    const { page, driver } = this;
    const { origin, visitor } = this.#setup;
    await askEveryFrame(page, 'leave');
    const hadImageChoice = await ask(
      page,
      'resetStorage',
      visitor.state.origins.find((stored) => stored.origin === origin)?.localStorage ?? [],
    );
    await page.goto('about:blank', { waitUntil: 'load' });
    await Promise.all([
      driver.forget?.(origin),
      driver.resetCookies(visitor, origin),
      driver.holdScripts(false),
      // Of the images in a `srcset`, the browser picks a larger one if it still has it in memory. This empties that.
      hadImageChoice && driver.useCache(false),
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

async function newContext(running: RunningBrowser, setup: TabSetup): Promise<BrowserContext> {
  const { options, variant, visitor, seed, now, origin } = setup;
  const context = await running.browser.newContext({
    ...running.contextOptions(variant.viewport, setup),
    locale: variant.locale,
    timezoneId: options.timezone,
    userAgent: variant.viewport.userAgent ?? undefined,
    hasTouch: variant.viewport.hasTouch,
    storageState: { ...visitor.state, cookies: [] },
    acceptDownloads: false,
    bypassCSP: Boolean(options.mql.styles ?? options.mql.scripts),
  });
  const known = [...PREVIEW_TOOLBARS, ...(options.keepOverlays ? [] : [...CONSENT_DIALOGS, ...CHAT_LAUNCHERS])];
  const overlays = { known, consent: CONSENT_DIALOGS, guessConsent: !options.keepOverlays };
  await context.addInitScript(agentScript({ now, seed, overlays, session: { origin, entries: visitor.session } }));
  return context;
}
