import { setTimeout as sleep } from 'node:timers/promises';
import { ShotError } from '../../model/shot-error.ts';
import { UserError } from '../../util/errors.ts';
import { failWith, withTimeout } from '../../util/timeout.ts';
import type { ProviderSetup } from '../provider.ts';
import type { BrowserSettings } from '../settings.ts';
import { wasInterrupted } from './ask.ts';
import type { Engine, RunningBrowser } from './engines/engine.ts';
import { firstLineOf } from './failures.ts';
import { PageLoad } from './load/page-load.ts';
import { TabPool } from './tab-pool.ts';
import { kindOf, Tab, type TabSetup } from './tab.ts';

const TRIES = 3;
const OPEN_TIMEOUT = 10_000;

/** A crash fails the calls that are under way before it is itself reported. */
const CRASH_REPORT_DELAY = 1000;

/** The run's one browser and its tabs. It starts either again when it has crashed. */
export class BrowserPool {
  readonly #engine: Engine;
  readonly #options: BrowserSettings;
  readonly #setup: ProviderSetup;
  readonly #pool: TabPool;
  readonly #closing = new AbortController();
  #launched: Promise<RunningBrowser>;
  #closed: Promise<void> | undefined;

  constructor(engine: Engine, options: BrowserSettings, setup: ProviderSetup, idleTabs: number) {
    this.#engine = engine;
    this.#options = options;
    this.#setup = setup;
    this.#pool = new TabPool(idleTabs);
    this.#launched = this.#launch();
    setup.signal.addEventListener('abort', this.#onAbort);
    if (setup.signal.aborted) this.#onAbort();
  }

  async running(): Promise<RunningBrowser> {
    const launched = this.#launched;
    const running = await launched;
    this.#closing.signal.throwIfAborted();
    if (running.browser.isConnected()) return running;
    if (this.#launched === launched) this.#launched = this.#launch();
    return this.#launched;
  }

  /** Runs `work` in a clean tab, and again if the page or the browser crashes. `work` gives the tab back with `release`. */
  async withTab<Result>(
    setup: TabSetup,
    work: (load: PageLoad, release: () => void) => Promise<Result>,
  ): Promise<Result> {
    for (let tries = 1; ; tries++) {
      const running = await this.running();
      let tab: Tab | undefined;
      let load: PageLoad | undefined;
      try {
        const opened = (tab = (await this.#pool.take(kindOf(setup))) ?? (await openTab(running, setup, tries)));
        load = new PageLoad(setup.side, tab, this.#options.timeout);
        await load.inTime(tab.show(setup.variant));
        return await work(load, () => this.#pool.giveBack(opened));
      } catch (error) {
        // Our own wording of a failure has lost the engine's.
        const reported = firstLineOf(error instanceof ShotError ? (error.cause ?? error) : error);
        if (!tab || tab.driver.errors.suggestsCrash(reported))
          await sleep(CRASH_REPORT_DELAY, undefined, { signal: this.#closing.signal }).catch(() => undefined);
        const crashed = !tab || tab.isGone || !running.browser.isConnected() || /crashed/i.test(firstLineOf(error));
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
        load?.end();
      }
    }
  }

  close(): Promise<void> {
    this.#setup.signal.removeEventListener('abort', this.#onAbort);
    this.#closing.abort(this.#setup.signal.reason);
    return (this.#closed ??= this.#launched.then(({ browser }) => browser.close()).catch(() => undefined));
  }

  #launch(): Promise<RunningBrowser> {
    const launched = this.#engine.launch(
      this.#options,
      (message) => this.#setup.onNotice(message),
      this.#closing.signal,
    );
    // Whoever needs the browser hears of a failure.
    launched.catch(() => undefined);
    return launched;
  }

  readonly #onAbort = (): void => void this.close();
}

async function openTab(running: RunningBrowser, setup: TabSetup, tries: number): Promise<Tab> {
  const gone = new AbortController();
  const onGone = (): void => gone.abort(new Error('The browser has been closed.'));
  running.browser.on('disconnected', onGone);
  try {
    const onTimeout = failWith(() => new Error('It opens no new page.'));
    return await withTimeout(Tab.open(running, setup), {
      milliseconds: OPEN_TIMEOUT * tries,
      signal: gone.signal,
      onTimeout,
    });
  } finally {
    running.browser.off('disconnected', onGone);
  }
}
