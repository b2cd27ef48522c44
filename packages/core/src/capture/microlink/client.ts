import { setTimeout as sleep } from 'node:timers/promises';
import { ShotError } from '../../model/shot-error.ts';
import type { ErrorCode, SideName } from '../../model/summary.ts';
import { readUpTo } from '../../util/http/body.ts';
import { get, type HopOptions, type HttpAnswer } from '../../util/http/get.ts';
import { networkReasonOf } from '../../util/http/network-error.ts';
import { withTimeout } from '../../util/timeout.ts';
import type { MicrolinkSettings } from '../settings.ts';
import { type Picture, readAnswer, type Refusal } from './answer.ts';
import { Throttle } from './throttle.ts';

/** The longest that any plan allows for a page. */
const PLAN_SECONDS = 90;
/** Microlink's own time-out should come first: it says more than ours. */
const GRACE_SECONDS = 5;
const DOWNLOAD_SECONDS = 120;
const MAX_BYTES = 256 * 2 ** 20;
const PAUSE_MS = 1000;

/** Microlink would add it to requests for other origins' fonts and data, which then fail CORS. CSS hides the toolbar. */
const SKIP_TOOLBAR = 'x-vercel-skip-toolbar';

const HANDLING: Record<Refusal['kind'], { tries: number; code: ErrorCode }> = {
  busy: { tries: 30, code: 'quota' },
  quota: { tries: 1, code: 'quota' },
  key: { tries: 1, code: 'capture-failed' },
  rejected: { tries: 1, code: 'capture-failed' },
  timeout: { tries: 3, code: 'timeout' },
  fault: { tries: 3, code: 'capture-failed' },
  unreachable: { tries: 3, code: 'unreachable' },
};

const isRefusal = (outcome: object): outcome is Refusal => 'kind' in outcome;

export const endpointOf = ({ mql }: MicrolinkSettings): URL =>
  new URL(mql.endpoint ?? (mql.apiKey ? 'https://pro.microlink.io/' : 'https://api.microlink.io/'));

/** Talks to the API for one run. */
export class MicrolinkClient {
  readonly requestsAtOnce: number;
  readonly #options: MicrolinkSettings;
  readonly #signal: AbortSignal;
  readonly #throttle: Throttle;
  /** A spent quota or a refused key, after which nothing more is sent. */
  #final: Refusal | null = null;

  constructor(options: MicrolinkSettings, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    this.requestsAtOnce = options.concurrency ?? (options.mql.apiKey ? 8 : 2);
    this.#throttle = new Throttle(this.requestsAtOnce);
  }

  takePicture(side: SideName, query: URLSearchParams): Promise<Picture> {
    return this.#untilSettled(side, () =>
      this.#throttle.run(
        () => this.#ask(query),
        (outcome) => isRefusal(outcome) && outcome.kind === 'busy',
      ),
    );
  }

  /** From Microlink's CDN, which gets no key. Trying again here costs no quota. */
  download(side: SideName, imageUrl: string): Promise<Buffer> {
    return this.#untilSettled<Buffer>(side, () =>
      this.#get(imageUrl, { headers: { accept: 'image/png' } }, DOWNLOAD_SECONDS, ({ status }, bytes) => {
        if (status >= 300)
          return { kind: 'fault', message: `The download of Microlink's screenshot gave HTTP ${status}.` };
        if (bytes.toString('latin1', 0, 4) === '\x89PNG') return bytes;
        return { kind: 'fault', message: 'The screenshot that Microlink delivered is not a PNG.' };
      }),
    );
  }

  async #ask(query: URLSearchParams): Promise<Picture | Refusal> {
    if (this.#final) return this.#final;
    const { mql, given, timeout } = this.#options;
    const url = endpointOf(this.#options);
    for (const [name, value] of query) url.searchParams.set(name, value);
    const headers = Object.entries(mql.headers ?? {})
      .filter(([name]) => name.toLowerCase() !== SKIP_TOOLBAR)
      .map(([name, value]): [string, string] => [`x-api-header-${name}`, value]);
    if (mql.apiKey) headers.push(['x-api-key', mql.apiKey]);

    const seconds = (given.has('timeout') ? timeout : PLAN_SECONDS) + GRACE_SECONDS;
    // A redirect that was followed would take the key along.
    const outcome = await this.#get(
      url.href,
      { headers: Object.fromEntries(headers), followsRedirects: false },
      seconds,
      (response, bytes) => readAnswer(response, bytes.toString(), Boolean(mql.apiKey)),
    );
    if (isRefusal(outcome) && (outcome.kind === 'quota' || outcome.kind === 'key')) this.#final ??= outcome;
    return outcome;
  }

  async #get<Result>(
    url: string,
    hop: HopOptions,
    seconds: number,
    read: (answer: HttpAnswer, bytes: Buffer) => Result | Refusal,
  ): Promise<Result | Refusal> {
    const ask = async (signal: AbortSignal): Promise<Result | Refusal> => {
      const answer = await get(new URL(url), () => ({ ...hop, signal }));
      const { bytes, isWhole } = await readUpTo(answer.body, MAX_BYTES);
      return isWhole ? read(answer, bytes) : { kind: 'rejected', message: 'Microlink sent more than 256 MB.' };
    };
    const onTimeout = (): Refusal => ({ kind: 'timeout', message: `Microlink did not answer within ${seconds} s.` });
    try {
      return await withTimeout(ask, { signal: this.#signal, milliseconds: seconds * 1000, onTimeout });
    } catch (error) {
      this.#signal.throwIfAborted();
      const host = URL.parse(url)?.host ?? 'an address that is not valid';
      return { kind: 'unreachable', message: `Cannot reach Microlink at ${host}: ${networkReasonOf(error)}.` };
    }
  }

  async #untilSettled<Result extends object>(
    side: SideName,
    attempt: () => Promise<Result | Refusal>,
  ): Promise<Result> {
    // Being told to wait is counted apart from failing.
    const counts = { busy: 0, failed: 0 };
    for (;;) {
      const outcome = await attempt();
      if (!isRefusal(outcome)) return outcome;
      const { tries, code } = HANDLING[outcome.kind];
      if (++counts[outcome.kind === 'busy' ? 'busy' : 'failed'] >= tries) {
        // A key's figures can lag, so a limit that never lifts is a spent quota.
        if (outcome.kind === 'busy') this.#final ??= { ...outcome, kind: 'quota' };
        throw new ShotError(side, code, outcome.message);
      }
      const pause = outcome.kind === 'busy' ? PAUSE_MS : (PAUSE_MS * counts.failed) / 2;
      await sleep(pause, undefined, { signal: this.#signal });
    }
  }
}
