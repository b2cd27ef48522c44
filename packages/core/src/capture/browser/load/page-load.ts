import type { SideName } from '@difftool/diff';
import { ShotError } from '../../../model/shot-error.ts';
import { firstLineOf, unreachable } from '../failures.ts';
import { Tab } from '../tab.ts';
import { WatchedPage } from '../watched-page.ts';

/** One load of one page in a tab of ours, from its request to its shot. */
export class PageLoad extends WatchedPage {
  readonly tab: Tab;
  /** Its words before any step, if they are few enough for a not-found page. */
  fewWords: string | null = null;
  onPassword?: (value: string) => void;
  /** What the latest step that may lead elsewhere acted on, and the address that it did so at. */
  lastClick: { text: string; href: string; from: string } | null = null;

  constructor(side: SideName, tab: Tab, timeoutSeconds: number) {
    super(side, tab.page, tab.driver, tab.gone, timeoutSeconds);
    this.tab = tab;
  }

  /** Resolves once the server has answered. False when that gave the browser nothing to show, as with a bare 500. */
  async open(url: string): Promise<boolean> {
    try {
      await this.page.goto(url, { waitUntil: 'commit', timeout: 0 });
    } catch (error) {
      this.tab.reusable = false;
      const message = firstLineOf(error);
      const status = this.traffic.document?.status();
      if (status !== undefined && (status >= 300 || status === 204 || status === 205)) return false;
      if (/Download is starting/.test(message)) throw this.#noPage();
      // Where the two differ, the request's own failure says more than the navigation's.
      const { errors } = this.driver;
      const failure = [this.traffic.documentFailure, message].find((text) => text && errors.networkCodeIn(text));
      throw failure ? unreachable(this.side, new Error(failure, { cause: error }), errors) : error;
    }
    // The headless shell downloads a PDF. A full browser shows it, in a viewer that is no part of the site.
    if (/^application\/pdf\b/i.test(this.traffic.document?.headers()['content-type'] ?? '')) throw this.#noPage();
    return true;
  }

  #noPage(): ShotError {
    return new ShotError(this.side, 'capture-failed', 'It is a file to download, not a page.');
  }

  /** A tab that ran out of time is of no further use. */
  override timedOut(): ShotError {
    this.tab.reusable = false;
    return super.timedOut();
  }
}
