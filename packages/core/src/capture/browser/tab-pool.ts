import { failWith, withTimeout } from '../../util/timeout.ts';
import type { Tab } from './tab.ts';

const WIPE_TIMEOUT = 5000;

/** The tabs that no visit is using. */
export class TabPool {
  readonly #size: number;
  /** The oldest first. `wiped` says whether the tab could be made ready. */
  readonly #idle: { tab: Tab; wiped: Promise<boolean> }[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  async take(kind: string): Promise<Tab | undefined> {
    const index = this.#idle.findIndex(({ tab }) => tab.kind === kind);
    const [idle] = index < 0 ? [] : this.#idle.splice(index, 1);
    if (!idle) return undefined;
    if ((await idle.wiped) && !idle.tab.isGone) return idle.tab;
    void idle.tab.close();
    return this.take(kind);
  }

  giveBack(tab: Tab): void {
    if (!tab.reusable) return void tab.close();
    const wiped = withTimeout(tab.wipe(), {
      milliseconds: WIPE_TIMEOUT,
      signal: tab.gone,
      onTimeout: failWith(() => new Error('The tab was not wiped in time.')),
    }).then(
      () => true,
      () => {
        void tab.close();
        return false;
      },
    );
    this.#idle.push({ tab, wiped });
    if (this.#idle.length > this.#size) void this.#idle.shift()?.tab.close();
  }
}
