// Records what a load takes in, so that it can be told later whether another load would paint the same.
import type { Request, Response } from 'playwright-core';
import { onlyReads, type PageInputs, type PageRequest, type Received } from '../../model/page-inputs.ts';
import type { Shot } from '../../model/shot.ts';
import { withoutFragment } from '../../util/address.ts';
import { sha256 } from '../../util/files/hash.ts';
import type { ShotRequest } from '../provider.ts';
import { askEveryFrame } from './ask.ts';
import { isMocked } from './load/mocks.ts';
import type { PageLoad } from './load/page-load.ts';
import type { RequestRules } from './requests.ts';
import type { BrowserSide } from './side.ts';

const MOST_REQUESTS = 1000;
/** Nobody reads the answers to these. */
const UNREAD = new Set(['ping', 'cspviolationreport']);
/** No other request can follow from the answers to these. */
const DEAD_ENDS = new Set(['image', 'font']);
const OF_THE_CONNECTION = /^(:|(host|connection|te|if-.*|cache-control|pragma|accept-encoding|alt-used|proxy-.*)$)/;

/** Runs `take`, and gives its shot the inputs of its load. */
export async function withInputs(
  load: PageLoad,
  side: BrowserSide,
  request: ShotRequest,
  take: (request: ShotRequest) => Promise<Shot>,
): Promise<Shot> {
  const log = new RequestLog(load, side);
  try {
    const shot = await take({ ...request, onAnswered: () => void log.first().then(request.onAnswered) });
    return { ...shot, inputs: await log.inputsOf(shot) };
  } finally {
    log.stop();
  }
}

class RequestLog {
  readonly #load: PageLoad;
  readonly #origin: string;
  readonly #rules: RequestRules;
  readonly #fileHashes: BrowserSide['fileHashes'];
  readonly #rounds = new Map<Request, number>();
  readonly #responses = new Map<Request, Response>();
  #round = 0;

  constructor(load: PageLoad, side: BrowserSide) {
    this.#load = load;
    this.#origin = side.target.url.origin;
    this.#rules = side.rules;
    this.#fileHashes = side.fileHashes;
    load.page.on('request', this.#onRequest).on('response', this.#onResponse);
  }

  stop(): void {
    this.#load.page.off('request', this.#onRequest).off('response', this.#onResponse);
  }

  /** The request for the page itself, once that is answered. */
  async first(): Promise<PageRequest | undefined> {
    const [request] = this.#responses.keys();
    return request && this.#describe(request).catch(() => undefined);
  }

  /** Undefined when there is any doubt that the same answers would give the same shot. */
  async inputsOf({ page: facts }: Shot): Promise<PageInputs | undefined> {
    const { page, traffic, isUnsettled, isOutOfTime, fewWords } = this.#load;
    const hasFault = !facts || (facts.status ?? 500) >= 400 || facts.blank || facts.placeholder;
    const isUnfinished = isUnsettled || isOutOfTime || traffic.hasOpenRequests;
    // What an earlier document did has gone with it.
    if (hasFault || isUnfinished || traffic.documents !== 1 || this.#rounds.size > MOST_REQUESTS) return undefined;
    try {
      const frames = await this.#load.inTime(askEveryFrame(page, 'influences'));
      if (frames.some((frame) => !frame || frame.isUnrepeatable)) return undefined;
      const answered = Promise.all([...this.#rounds.keys()].map((request) => this.#withAnswer(request)));
      const requests = await this.#load.inTime(answered);
      return {
        requests: requests.flat(),
        readsClock: frames.some((frame) => frame?.readsClock),
        runsScripts: frames.some((frame) => frame?.runsScripts),
        longWords: frames.map((frame) => frame?.longWords).join(' '),
        fewWords,
      };
    } catch {
      return undefined;
    }
  }

  /** Rejects for a request that cannot be made again, or whose answer is not known in full. */
  async #withAnswer(request: Request): Promise<PageInputs['requests']> {
    const asked = await this.#describe(request);
    const response = this.#responses.get(request);
    if (response ? isMocked(response) : this.#rules.refuses(asked.url)) return [{ ...asked, received: null }];
    if (response && this.#isSecondUse(response)) return [];
    // A file that is fetched ahead and then used is asked for a second time.
    if (/prefetch/.test(asked.headers['sec-purpose'] ?? '')) return [];
    const isOwn = new URL(asked.url).origin === this.#origin;
    const isPlainFile = asked.kind === 'file' && !request.isNavigationRequest() && !asked.headers.cookie;
    // Chromium reports a HEAD as aborted, for want of a body.
    const isCut = request.failure() && asked.method !== 'HEAD';
    const isWhole = response && response.status() < 400 && response.status() !== 206 && !isCut;
    // The tab's cache answers a HEAD from an earlier GET, and so shows few of its headers.
    const areHeadersKnown = asked.headers.accept || asked.method === 'HEAD';
    if (!isWhole || !onlyReads(asked) || !areHeadersKnown || !(isOwn || isPlainFile))
      throw new Error('The request cannot be repeated.');
    return [{ ...asked, received: await this.#received(response, asked) }];
  }

  /** Firefox reports each further use of an image that this load has fetched as an answer with no type and no body. */
  #isSecondUse(response: Response): boolean {
    const hasType = (each: Response): boolean => 'content-type' in each.headers();
    return (
      this.#load.tab.driver.reportsRequests === 'uncached' &&
      response.request().resourceType() === 'image' &&
      !hasType(response) &&
      this.#responses.values().some((other) => other.url() === response.url() && hasType(other))
    );
  }

  async #describe(request: Request): Promise<PageRequest> {
    const url = withoutFragment(request.url());
    const isPage = request.isNavigationRequest() && request.frame() === this.#load.page.mainFrame();
    const kind = isPage ? 'page' : /^(fetch|xhr)$/.test(request.resourceType()) ? 'data' : 'file';
    const added = this.#rules.headersFor(url);
    const sent = Object.entries(this.#responses.has(request) ? await this.#load.tab.sentHeaders.of(request) : {});
    const headers = Object.fromEntries(
      sent.filter(([name, value]) => !OF_THE_CONNECTION.test(name) && added[name] !== value),
    );
    return { url, method: request.method(), headers, kind, round: this.#rounds.get(request) ?? 0 };
  }

  async #received(response: Response, { url, kind, method }: PageRequest): Promise<Received> {
    if (method === 'HEAD' || response.request().redirectedTo()) return { status: response.status(), bodyHash: null };
    const { bodyHashes } = this.#load.tab;
    // What was checked with the server and not sent again is what this tab got last. Its body cannot be read.
    if (response.status() === 304)
      return {
        status: 200,
        bodyHash: await (bodyHashes.get(url) ?? Promise.reject(new Error('The body is unknown.'))),
      };
    const headers = response.headers();
    const key = JSON.stringify([url, headers]);
    const hash = this.#fileHashes.get(key) ?? response.body().then(sha256);
    if (kind === 'file' && headers.date && (headers.etag ?? headers['last-modified'])) this.#fileHashes.set(key, hash);
    bodyHashes.set(url, hash);
    return { status: response.status(), bodyHash: await hash };
  }

  readonly #onRequest = (request: Request): void => {
    if (/^https?:/.test(request.url()) && !UNREAD.has(request.resourceType())) this.#rounds.set(request, this.#round);
  };

  readonly #onResponse = (response: Response): void => {
    const request = response.request();
    const round = this.#rounds.get(request);
    if (round === undefined) return;
    this.#responses.set(request, response);
    if (!DEAD_ENDS.has(request.resourceType())) this.#round = Math.max(this.#round, round + 1);
  };
}
