import type { Page, Request } from 'playwright-core';

const keyOf = (request: Request): string => `${request.resourceType()} ${request.url()}`;

/** The headers of a tab's requests. One that is answered from the tab's memory shows few, so those of the first stand for it. */
export class SentHeaders {
  readonly #first = new Map<string, Promise<Record<string, string>>>();

  constructor(page: Page) {
    page.on('response', (response) => {
      const request = response.request();
      if (!this.#first.has(keyOf(request)) && /^https?:/.test(request.url()))
        this.#first.set(
          keyOf(request),
          request.allHeaders().catch(() => ({})),
        );
    });
  }

  /** For a request that has been answered. */
  async of(request: Request): Promise<Record<string, string>> {
    const own = await request.allHeaders();
    return own.accept ? own : { ...(await this.#first.get(keyOf(request))), ...own };
  }
}
