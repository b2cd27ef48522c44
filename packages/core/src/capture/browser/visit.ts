import type { Dialog, Page } from 'playwright-core';
import { ShotError } from '../../errors.ts';
import type { SideName } from '../../summary.ts';
import { firstLineOf, unreachable } from './failures.ts';
import { ScriptErrors } from './script-errors.ts';
import type { Tab } from './tab.ts';
import { Traffic } from './traffic.ts';
import { unlessLate } from './unless.ts';

/** One load of one page, from its request to its shot. */
export class Visit {
  readonly side: SideName;
  readonly tab: Tab;
  readonly page: Page;
  readonly traffic: Traffic;
  readonly scriptErrors: ScriptErrors;
  readonly notes = new Set<string>();
  /** In milliseconds. */
  readonly timeout: number;
  /** When waiting ends, by `performance.now()`. It leaves time to take the page as it is. */
  readonly waitUntil: number;
  /** How long a step looks for its element. */
  stepTimeout: number;

  constructor(side: SideName, tab: Tab, timeoutSeconds: number) {
    this.side = side;
    this.tab = tab;
    this.page = tab.page;
    this.timeout = timeoutSeconds * 1000;
    this.waitUntil = performance.now() + this.timeout * 0.8;
    this.stepTimeout = this.timeout / 2;
    this.traffic = new Traffic(tab.page, this.timeout);
    this.scriptErrors = new ScriptErrors(tab.page);
    this.page.on('dialog', this.#onDialog);
  }

  get isOutOfTime(): boolean {
    return performance.now() >= this.waitUntil;
  }

  /** Resolves once the server has answered. False when that gave the browser nothing to show, as with a bare 500. */
  async open(url: string): Promise<boolean> {
    try {
      await this.page.goto(url, { waitUntil: 'commit', timeout: 0 });
      return true;
    } catch (error) {
      this.tab.reusable = false;
      const message = firstLineOf(error);
      const status = this.traffic.document?.status();
      if (status !== undefined && (status >= 300 || status === 204 || status === 205)) return false;
      if (/Download is starting/.test(message))
        throw new ShotError(this.side, 'capture-failed', 'It is a file to download, not a page.');
      throw message.includes('net::') ? unreachable(this.side, error) : error;
    }
  }

  /** Rejects when `work` outlasts the timeout or the page crashes. The tab is then of no further use. */
  inTime<Result>(work: Promise<Result>): Promise<Result> {
    return unlessLate(this.tab.whileAlive(work), this.timeout, () => {
      this.tab.reusable = false;
      return this.timedOut();
    });
  }

  /** Why the visit did not end in time. */
  timedOut(): ShotError {
    const awaited = this.traffic
      .overdue()
      .filter((request) => request !== this.traffic.document?.request())
      .map((request) => this.traffic.nameOf(request));
    const cause = !this.traffic.document
      ? 'the server did not answer'
      : awaited.length > 0
        ? `it was still waiting for ${awaited.slice(0, 3).join(', ')}`
        : 'a script keeps it busy, or its HTML never ends';
    return new ShotError(
      this.side,
      'timeout',
      `The page was not ready within ${this.timeout / 1000} s: ${cause}. If it is only slow, raise --timeout.`,
    );
  }

  end(): void {
    this.traffic.stop();
    this.scriptErrors.stop();
    this.page.off('dialog', this.#onDialog);
  }

  readonly #onDialog = (dialog: Dialog): void => {
    const isLeaving = dialog.type() === 'beforeunload';
    if (!isLeaving) this.notes.add(`Dismissed the page's ${dialog.type()} dialog.`);
    (isLeaving ? dialog.accept() : dialog.dismiss()).catch(() => undefined);
  };
}
