import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { ShotError, UserError } from '../../errors.ts';
import type { Options } from '../../options/schema.ts';
import type { ProviderSetup } from '../shot.ts';
import { wasInterrupted } from './ask.ts';
import { firstLineOf } from './failures.ts';
import { launchBrowser } from './launch.ts';
import { TabPool } from './tab-pool.ts';
import { kindOf, Tab, type TabSetup } from './tab.ts';
import { unlessAborted, unlessLate } from './unless.ts';
import { Visit } from './visit.ts';

const TRIES = 3;
const OPEN_TIMEOUT = 10_000;

/** A crash fails the calls that are under way before it is itself reported. */
const SIGNS_OF_A_CRASH = /net::ERR_ABORTED|has been closed|crashed|Target closed/i;
const CRASH_REPORT_DELAY = 1000;

/** The run's one browser and its tabs. It starts either again when it has crashed. */
export class Fleet {
  readonly #options: Options;
  readonly #setup: ProviderSetup;
  readonly #pool: TabPool;
  readonly #closing = new AbortController();
  #launched: Promise<Browser>;
  #closed: Promise<void> | undefined;

  constructor(options: Options, setup: ProviderSetup, idleTabs: number) {
    this.#options = options;
    this.#setup = setup;
    this.#pool = new TabPool(idleTabs);
    this.#launched = this.#launch();
    setup.signal.addEventListener('abort', this.#onAbort);
    if (setup.signal.aborted) this.#onAbort();
  }

  async browser(): Promise<Browser> {
    const launched = this.#launched;
    const browser = await launched;
    this.#closing.signal.throwIfAborted();
    if (browser.isConnected()) return browser;
    if (this.#launched === launched) this.#launched = this.#launch();
    return this.#launched;
  }

  /** Runs `work` in a clean tab, and again if the page or the browser crashes. `work` gives the tab back with `release`. */
  async visit<Result>(setup: TabSetup, work: (visit: Visit, release: () => void) => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      const browser = await this.browser();
      let tab: Tab | undefined;
      let visit: Visit | undefined;
      try {
        const opened = (tab = (await this.#pool.take(kindOf(setup))) ?? (await openTab(browser, setup, tries)));
        visit = new Visit(setup.side, tab, this.#options.timeout);
        await visit.inTime(tab.show(setup.variant));
        return await work(visit, () => this.#pool.giveBack(opened));
      } catch (error) {
        if (SIGNS_OF_A_CRASH.test(firstLineOf(error)))
          await sleep(CRASH_REPORT_DELAY, undefined, { signal: this.#closing.signal }).catch(() => undefined);
        const crashed = !tab || tab.isGone || !browser.isConnected() || /crashed/i.test(firstLineOf(error));
        void tab?.close();
        this.#closing.signal.throwIfAborted();
        if (error instanceof UserError || (error instanceof ShotError && !crashed)) throw error;
        if (tries < TRIES && (crashed || wasInterrupted(error))) continue;
        const reason =
          tab && crashed
            ? `The page crashed the browser ${TRIES} times. It may need more memory.`
            : `The browser could not take the shot: ${firstLineOf(error)}`;
        throw new ShotError(setup.side, 'capture-failed', reason, { cause: error });
      } finally {
        visit?.end();
      }
    }
  }

  close(): Promise<void> {
    this.#setup.signal.removeEventListener('abort', this.#onAbort);
    this.#closing.abort(this.#setup.signal.reason);
    return (this.#closed ??= this.#launched.then((browser) => browser.close()).catch(() => undefined));
  }

  #launch(): Promise<Browser> {
    const launched = launchBrowser(this.#options, (message) => this.#setup.onNotice(message), this.#closing.signal);
    // Whoever needs the browser hears of a failure.
    launched.catch(() => undefined);
    return launched;
  }

  readonly #onAbort = (): void => void this.close();
}

async function openTab(browser: Browser, setup: TabSetup, tries: number): Promise<Tab> {
  const gone = new AbortController();
  const onGone = (): void => gone.abort(new Error('The browser has been closed.'));
  browser.on('disconnected', onGone);
  const opening = unlessAborted(Tab.open(browser, setup), gone.signal);
  try {
    return await unlessLate(opening, OPEN_TIMEOUT * tries, () => new Error('It opens no new page.'));
  } finally {
    browser.off('disconnected', onGone);
  }
}
