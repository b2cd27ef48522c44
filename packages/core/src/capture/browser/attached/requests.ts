// The requests of a page that we join late. Playwright remembers the last of them, also those that are still open.
import type { Page, Request } from 'playwright-core';
import { withTimeout } from '../../../util/timeout.ts';

/** The page itself tells of its images and fonts. */
const AWAITED = new Set(['document', 'script', 'stylesheet', 'fetch', 'xhr']);
/** A body may be a stream, or one that the page never reads. */
const BODY_PATIENCE = 1000;
/** An address that is asked more often than this is being polled. */
const MOST_REPEATS = 2;

/** A request that a test holds back on purpose is waited for once, and not at each shot. */
const known = new WeakSet<Request>();

async function untilEnded(request: Request): Promise<void> {
  if (await request.response())
    await withTimeout(request.sizes(), { milliseconds: BODY_PATIENCE, onTimeout: () => {} });
}

export class OpenRequests {
  /** The addresses of those that did not end in time, without their queries. */
  readonly overdue: string[] = [];
  readonly #page: Page;
  readonly #repeats = new Map<string, number>();

  constructor(page: Page) {
    this.#page = page;
  }

  /** Waits for those that are new, until `deadline` at most. Says whether there were any. */
  async wait(deadline: number): Promise<boolean> {
    const fresh = (await this.#page.requests()).filter((request) => !known.has(request));
    const awaited = fresh.filter((request) => {
      known.add(request);
      return AWAITED.has(request.resourceType()) && request.timing().responseEnd < 0 && !request.failure();
    });
    const addresses = new Set(awaited.map(addressOf));
    for (const address of addresses) this.#repeats.set(address, (this.#repeats.get(address) ?? 0) + 1);
    const waits = awaited
      .filter((request) => (this.#repeats.get(addressOf(request)) ?? 0) <= MOST_REPEATS)
      .map((request) =>
        withTimeout(
          untilEnded(request).catch(() => undefined),
          {
            milliseconds: Math.max(1, deadline - performance.now()),
            onTimeout: () => void this.overdue.push(addressOf(request)),
          },
        ),
      );
    await Promise.all(waits);
    return waits.length > 0;
  }
}

const addressOf = (request: Request): string => URL.parse(request.url())?.pathname.slice(0, 200) ?? '';
