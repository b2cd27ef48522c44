import { EventEmitter, once } from 'node:events';
import type { Frame, Page, Request, Response } from 'playwright-core';
import type { PageFacts } from '../../model/visit.ts';
import { firstFew } from '../../util/text.ts';
import type { EngineErrors } from './engines/engine.ts';
import { isMocked } from './load/mocks.ts';

/** Requests that stay open by design, or whose answer nobody looks at. */
const NEVER_AWAITED = new Set([
  'eventsource',
  'websocket',
  'media',
  'ping',
  'manifest',
  'texttrack',
  'cspviolationreport',
]);
const CODE = new Set(['script', 'stylesheet']);
const DATA = new Set(['fetch', 'xhr']);
const SEEN = new Set(['font', 'image']);
/** An address that is asked more often than this is being polled. */
const MOST_REPEATS = 4;
const STREAM_PATIENCE = 1000;
const COMMIT_PATIENCE = 5000;
const PASSING_STATUS = /^HTTP (408|429|5\d\d)$/;

/** How long one request is waited for, in a page that has `timeout` milliseconds. */
export const patienceFor = (timeout: number): number => Math.max(timeout / 6, Math.min(timeout / 2, 3500));

/** The requests of one visit to a page. */
export class Traffic {
  /** Counts the requests that are awaited, so that a caller can tell whether one began meanwhile. */
  started = 0;
  /** How many documents the page itself has asked for, redirects by the server aside. */
  documents = 0;
  /** The answer that the page's current document came from. */
  document: Response | null = null;
  /** Why the document that the page went on to did not come. */
  documentFailure: string | null = null;

  /** The addresses of the page's own scripts and style sheets. */
  readonly code = new Set<string>();

  readonly #page: Page;
  readonly #errors: EngineErrors;
  readonly #timeout: number;
  readonly #patience: number;
  readonly #changes = new EventEmitter();
  /** Each open request, and until when it is awaited. */
  readonly #open = new Map<Request, number>();
  /** The longest that a server has asked to be left alone, in milliseconds. */
  #retryAfter = 0;
  /** Until when the document that has come is waited for to take the page's place. Firefox can report its end first. */
  #commitBy = 0;
  #isCommitted = true;
  readonly #failed = new Map<Request, string>();
  readonly #addresses = new Map<string, { asked: number; awaitedUntil: number }>();

  constructor(page: Page, timeout: number, errors: EngineErrors) {
    this.#errors = errors;
    this.#page = page;
    this.#timeout = timeout;
    this.#patience = patienceFor(timeout);
    page.on('request', this.#onRequest).on('response', this.#onResponse).on('framenavigated', this.#onNavigated);
    page.on('requestfinished', this.#onEnd).on('requestfailed', this.#onEnd);
  }

  stop(): void {
    this.#page
      .off('request', this.#onRequest)
      .off('response', this.#onResponse)
      .off('framenavigated', this.#onNavigated);
    this.#page.off('requestfinished', this.#onEnd).off('requestfailed', this.#onEnd);
    this.#open.clear();
    this.#commitBy = 0;
    this.#changes.emit('change');
  }

  /** Resolves when no request is left that is worth waiting for, or at `deadline`. */
  async quiet(deadline: number): Promise<void> {
    for (;;) {
      const left = Math.min(deadline, Math.max(this.#commitBy, ...this.#open.values())) - performance.now();
      if (left <= 0) return;
      const timer = setTimeout(() => this.#changes.emit('change'), left);
      await once(this.#changes, 'change');
      clearTimeout(timer);
    }
  }

  get hasOpenRequests(): boolean {
    return this.#open.size > 0;
  }

  get hasOpenData(): boolean {
    return this.#open.keys().some((request) => DATA.has(request.resourceType()));
  }

  /** The open requests that would have been awaited, had they not taken so long. */
  overdue(): Request[] {
    return [...this.#open].filter(([, until]) => until > 0).map(([request]) => request);
  }

  failedAssets(): PageFacts['failedAssets'] {
    const failures = this.#failures().filter(([request]) => this.#isOwnCode(request));
    const assets = failures.map(([request, reason]) => ({
      path: new URL(request.url()).pathname,
      reason,
      ...(request.resourceType() === 'stylesheet' && { isStylesheet: true }),
    }));
    return [...new Map(assets.map((asset) => [asset.path, asset])).values()];
  }

  /** The page's requests for data that were refused or failed, on any origin. */
  failedData(): string[] {
    return [...this.#failed]
      .filter(([request]) => DATA.has(request.resourceType()))
      .map(([request, reason]) => `${this.nameOf(request)} (${reason})`);
  }

  /** Those that the server, not the visitor, is to blame for. */
  lostData(): string[] {
    return this.failedData().filter((failure) => !/\(HTTP 4\d\d\)$/.test(failure));
  }

  /** The paths of the images that did not load, on any origin. */
  failedImages(): string[] {
    const failed = this.#failures().filter(([request]) => request.resourceType() === 'image');
    return [...new Set(failed.map(([request]) => new URL(request.url()).pathname))];
  }

  /** How long to wait before loading again, if the page or a file of its own failed in a way that often passes. */
  retryDelay(): number | undefined {
    const mayPass = (reason: string): boolean => PASSING_STATUS.test(reason) || this.#errors.wasDropped(reason);
    const hasSuchAFailure =
      mayPass(`HTTP ${this.document?.status()}`) ||
      [...this.#failed].some(([request, reason]) => this.#isOwn(request) && mayPass(reason));
    return hasSuchAFailure ? this.#retryAfter : undefined;
  }

  notes(): string[] {
    const missing = this.#failures().filter(
      ([request, reason]) =>
        SEEN.has(request.resourceType()) ||
        (CODE.has(request.resourceType()) && !this.#isOwn(request)) ||
        (DATA.has(request.resourceType()) && this.#isOwn(request) && reason.startsWith('HTTP 5')),
    );
    const open = [...this.#open.keys()].filter((request) =>
      /^(fetch|xhr|eventsource|document)$/.test(request.resourceType()),
    );
    return [
      ...listed(
        'Did not load',
        missing.map(([request, reason]) => `${request.resourceType()} ${this.nameOf(request)} (${reason})`),
      ),
      ...listed(
        'Still open when the shot was taken',
        open.map((request) => this.nameOf(request)),
      ),
    ];
  }

  /** Without the query, which may hold a secret. */
  nameOf(request: Request): string {
    const { origin, pathname } = new URL(request.url());
    return ((this.#isOwn(request) ? '' : origin) + pathname).slice(0, 200);
  }

  #failures(): [Request, string][] {
    return [...this.#failed, ...this.overdue().map((request): [Request, string] => [request, 'no answer in time'])];
  }

  #isOwn(request: Request): boolean {
    return new URL(request.url()).origin === URL.parse(this.document?.url() ?? '')?.origin;
  }

  #isOwnCode(request: Request): boolean {
    return CODE.has(request.resourceType()) && this.#isOwn(request);
  }

  #isThePage(request: Request): boolean {
    return request.isNavigationRequest() && request.frame() === this.#page.mainFrame();
  }

  #addressOf(request: Request): { asked: number; awaitedUntil: number } {
    const key = `${request.method()} ${request.url().replace(/\?.*/s, '')}`;
    const address = this.#addresses.get(key) ?? { asked: 0, awaitedUntil: Infinity };
    this.#addresses.set(key, address);
    return address;
  }

  #awaitedUntil(request: Request): number {
    const now = performance.now();
    const type = request.resourceType();
    if (NEVER_AWAITED.has(type)) return 0;
    if (this.#isThePage(request) || this.#isOwnCode(request)) return now + this.#timeout;
    const address = this.#addressOf(request);
    const until = now + this.#patience * (SEEN.has(type) || CODE.has(type) ? 1.5 : 1);
    // Polling gets one patience for all of its requests, and none once an earlier one has used it up.
    if (this.overdue().some((other) => (this.#open.get(other) ?? 0) < now && this.#addressOf(other) === address))
      return 0;
    if (++address.asked > MOST_REPEATS && !SEEN.has(type)) address.awaitedUntil = Math.min(address.awaitedUntil, until);
    return address.awaitedUntil < now ? 0 : Math.min(until, address.awaitedUntil);
  }

  readonly #onRequest = (request: Request): void => {
    if (!/^https?:/.test(request.url())) return;
    if (this.#isThePage(request) && !request.redirectedFrom()) {
      this.documents++;
      this.#isCommitted = false;
    }
    const until = this.#awaitedUntil(request);
    this.#open.set(request, until);
    if (until > 0) this.started++;
  };

  readonly #onResponse = (response: Response): void => {
    const request = response.request();
    const status = response.status();
    const type = response.headers()['content-type'] ?? '';
    if (status >= 400)
      this.#retryAfter = Math.max(this.#retryAfter, Number(response.headers()['retry-after']) * 1000 || 0);
    if (this.#isThePage(request)) {
      const isRedirect = status >= 300 && status < 400 && 'location' in response.headers();
      if (isRedirect) return;
      this.document = response;
      // The document before this one is gone, and with it all that it asked for.
      for (const earlier of this.#open.keys()) if (earlier !== request) this.#open.delete(earlier);
      this.#failed.clear();
      this.code.clear();
      this.#addresses.clear();
    } else if (status >= 400) {
      if (!request.url().endsWith('/favicon.ico') && !isMocked(response)) this.#failed.set(request, `HTTP ${status}`);
    } else if (status === 200 && request.resourceType() === 'stylesheet' && type.startsWith('text/html')) {
      // What a host that falls back to index.html gives for a lost file.
      this.#failed.set(request, 'answered with HTML');
    } else if (/^(text\/event-stream|multipart\/x-mixed-replace)/.test(type)) {
      if (this.#open.get(request)) this.#open.set(request, performance.now() + STREAM_PATIENCE);
    }
    this.#changes.emit('change');
  };

  readonly #onNavigated = (frame: Frame): void => {
    if (frame !== this.#page.mainFrame()) return;
    this.#isCommitted = true;
    this.#commitBy = 0;
    this.#changes.emit('change');
  };

  readonly #onEnd = (request: Request): void => {
    if (this.#open.has(request) && this.#isOwnCode(request)) this.code.add(request.url());
    const error = this.#errors.failureOf(request);
    if (!error && !this.#isCommitted && this.document?.request() === request && this.document.status() === 200)
      this.#commitBy = performance.now() + COMMIT_PATIENCE;
    // A request that is no longer open was made by or for a document that the page has left.
    if (this.#open.delete(request) && error && !this.#errors.wasCancelled(error)) {
      if (this.#isThePage(request) && this.document?.request() !== request) this.documentFailure = error;
      if (!this.#failed.has(request)) this.#failed.set(request, this.#errors.networkCodeIn(error) ?? error);
    }
    this.#changes.emit('change');
  };
}

function listed(heading: string, entries: string[]): string[] {
  const distinct = [...new Set(entries)].toSorted();
  return distinct.length > 0 ? [`${heading}: ${firstFew(distinct, ', ')}.`] : [];
}
