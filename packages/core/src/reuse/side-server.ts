import { promisify } from 'node:util';
import zlib from 'node:zlib';
import pLimit from 'p-limit';
import { mockAnswerTo } from '../capture/browser/load/mocks.ts';
import type { RequestRules } from '../capture/browser/requests.ts';
import { patienceFor } from '../capture/browser/traffic.ts';
import type { Mock } from '../model/mock.ts';
import { onlyReads, type PageRequest } from '../model/page-inputs.ts';
import { sha256 } from '../util/files/hash.ts';
import { readUpTo } from '../util/http/body.ts';
import { get } from '../util/http/get.ts';
import { failWith, withTimeout } from '../util/timeout.ts';
import { type Answer, answerOf } from './answer.ts';
import { UnseenAnswer } from './unseen-answer.ts';

const AT_ONCE = 8;
const MAX_BYTES = 64 * 2 ** 20;
const DECODERS = { gzip: promisify(zlib.gunzip), br: promisify(zlib.brotliDecompress) };

export interface SideServerSetup {
  url: URL;
  rules: RequestRules;
  cwd: string;
  /** In seconds, for a whole page. */
  timeout: number;
  signal: AbortSignal;
}

function keyOf(request: PageRequest): string {
  const telling = Object.keys(request.headers).filter((name) => name !== 'referer' || request.kind === 'data');
  return `${request.method} ${request.kind} ${request.url} ${JSON.stringify(request.headers, telling.toSorted())}`;
}

/** Makes a page's requests as the browser would for one side, without a browser. Its cache headers are not trusted. */
export class SideServer {
  readonly url: URL;
  readonly #setup: SideServerSetup;
  readonly #turn = pLimit(AT_ONCE);
  readonly #answers = new Map<string, Promise<Answer | null>>();
  readonly #unseen = new Map<string, UnseenAnswer>();

  constructor(setup: SideServerSetup) {
    this.url = setup.url;
    this.#setup = setup;
  }

  /** Null when there is no whole answer in time. A file that pages share is asked for once in a run, unless `anew`. */
  ask(request: PageRequest, mocks: Mock[], anew = false): Promise<Answer | null> {
    const { rules, cwd } = this.#setup;
    const ours = request.kind === 'page' ? [] : [mockAnswerTo(request, mocks, cwd), rules.refuses(request.url)];
    if (ours.some(Boolean))
      return Promise.resolve({
        digest: sha256(JSON.stringify(ours)),
        hashes: [],
        status: null,
        bodyHashes: [],
        isBound: false,
      });
    if (!onlyReads(request)) return Promise.resolve(null);

    const key = keyOf(request);
    const answer = (!anew && this.#answers.get(key)) || this.#turn(() => this.#askInTime(request)).catch(() => null);
    if (!anew) this.#answers.set(key, answer);
    return answer;
  }

  /** Asks in order to compare with the answer that a load had. */
  askIfStill(request: PageRequest, mocks: Mock[], digest: string): Promise<Answer | null> {
    this.unseenFor(request).markSeen(digest);
    return this.ask(request, mocks);
  }

  unseenFor(request: PageRequest): UnseenAnswer {
    const key = keyOf(request);
    if (!this.#unseen.has(key)) this.#unseen.set(key, new UnseenAnswer());
    return this.#unseen.get(key)!;
  }

  /** An answer that the browser would not have waited for does not count. */
  #askInTime(request: PageRequest): Promise<Answer> {
    return withTimeout((signal) => this.#fetch(request, signal), {
      milliseconds: patienceFor(this.#setup.timeout * 1000),
      signal: this.#setup.signal,
      onTimeout: failWith(() => new Error('There was no answer in time.')),
    });
  }

  async #fetch(request: PageRequest, signal: AbortSignal): Promise<Answer> {
    const own = { ...request.headers, 'accept-encoding': Object.keys(DECODERS).join(', ') };
    const headers = this.#setup.rules.headersFor(request.url, own);
    const { status, body: message } = await get(new URL(request.url), () => ({
      method: request.method,
      signal,
      headers,
      followsRedirects: false,
    }));
    const { bytes, isWhole } = await readUpTo(message, MAX_BYTES);
    const encoding = bytes.length > 0 ? message.headers['content-encoding'] : undefined;
    if (!isWhole || (encoding && !(encoding in DECODERS))) throw new Error('The answer cannot be read.');
    const body = encoding
      ? await DECODERS[encoding as keyof typeof DECODERS](bytes, { maxOutputLength: MAX_BYTES })
      : bytes;
    const answer = answerOf(request, this.url, { status, headers: message.headers, body });
    if (request.method === 'GET') this.unseenFor(request).offer(answer, request.url, message, body);
    return answer;
  }
}
