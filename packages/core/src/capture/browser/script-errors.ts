import type { ConsoleMessage, Page } from 'playwright-core';

const MOST_KEPT = 20;
const LONGEST = 200;

/** The errors that a page's scripts throw during one visit. */
export class ScriptErrors {
  readonly #page: Page;
  readonly #messages = new Set<string>();

  constructor(page: Page) {
    this.#page = page;
    page.on('pageerror', this.#onThrown).on('console', this.#onLogged);
  }

  get any(): boolean {
    return this.#messages.size > 0;
  }

  stop(): void {
    this.#page.off('pageerror', this.#onThrown).off('console', this.#onLogged);
  }

  /** Without secrets, and without what differs from side to side: the origin and the query of an address. */
  list(redact: (text: string) => string): string[] {
    return [...this.#messages].map((message) =>
      redact(message)
        .split('\n', 1)[0]!
        .replace(/https?:\/\/[^\s/]*([^\s?#]*)\S*/g, '$1')
        .slice(0, LONGEST),
    );
  }

  #add(message: string): void {
    if (this.#messages.size < MOST_KEPT) this.#messages.add(message);
  }

  readonly #onThrown = ({ name, message }: Error): void => this.#add(`${name || 'Error'}: ${message}`);

  // Frameworks catch what a component throws, and log it.
  readonly #onLogged = (entry: ConsoleMessage): void => {
    if (entry.type() === 'error' && /\b([A-Z]\w*)?Error: /.test(entry.text())) this.#add(entry.text());
  };
}
