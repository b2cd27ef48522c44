import type { Dialog, Page } from 'playwright-core';
import { ShotError } from '../../model/shot-error.ts';
import type { SideName } from '../../model/summary.ts';
import { failWith, withTimeout } from '../../util/timeout.ts';
import type { PageDriver } from './engines/engine.ts';
import { ScriptErrors } from './script-errors.ts';
import { Traffic } from './traffic.ts';

/** A page whose requests and errors are followed until a deadline. Bringing it to rest and shooting it need no more. */
export class WatchedPage {
  readonly side: SideName;
  readonly driver: PageDriver;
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
  /** It was still changing when the wait for it ended. */
  isUnsettled = false;
  /** How many have been taken of it. */
  screenshots = 0;
  readonly #gone: AbortSignal;

  constructor(side: SideName, page: Page, driver: PageDriver, gone: AbortSignal, timeoutSeconds: number) {
    this.side = side;
    this.driver = driver;
    this.#gone = gone;
    this.page = page;
    this.timeout = timeoutSeconds * 1000;
    this.waitUntil = performance.now() + this.timeout * 0.8;
    this.stepTimeout = this.timeout / 2;
    this.traffic = new Traffic(page, this.timeout, driver.errors);
    this.scriptErrors = new ScriptErrors(page);
    this.page.on('dialog', this.#onDialog);
  }

  get isOutOfTime(): boolean {
    return performance.now() >= this.waitUntil;
  }

  /** Rejects when `work` outlasts the timeout or the page crashes. */
  inTime<Result>(work: Promise<Result>): Promise<Result> {
    return withTimeout(work, {
      milliseconds: this.timeout,
      signal: this.#gone,
      onTimeout: failWith(() => this.timedOut()),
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
