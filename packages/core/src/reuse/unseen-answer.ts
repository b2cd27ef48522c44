// A server may pick among variants, or take them in turn. One that only a check was given would never be looked at.
import type { IncomingMessage } from 'node:http';
import type { Replay } from '../model/page-inputs.ts';
import type { Answer } from './answer.ts';

const MAX_BYTES = 4 * 2 ** 20;
const OF_THE_BODY = /^(content-(encoding|length)|transfer-encoding)$/;

/** For one request: the first answer that no load has had, kept whole so that a page can be given it. */
export class UnseenAnswer {
  readonly #seen = new Set<string>();
  #unseen: { answer: Answer; replay: Replay } | undefined;

  get answer(): Answer | undefined {
    return this.#unseen?.answer;
  }

  /** `body` is decoded. */
  offer(answer: Answer, url: string, { statusCode = 0, headersDistinct }: IncomingMessage, body: Buffer): void {
    if (this.#unseen || this.wasSeen(answer.digest) || body.length > MAX_BYTES) return;
    const lines = Object.entries(headersDistinct)
      .filter(([name]) => !OF_THE_BODY.test(name))
      .map(([name, values = []]) => [name, values.join(name === 'set-cookie' ? '\n' : ', ')]);
    this.#unseen = { answer, replay: { url, status: statusCode, headers: Object.fromEntries(lines), body } };
  }

  wasSeen(digest: string): boolean {
    return this.#seen.has(digest);
  }

  markSeen(digest: string): void {
    this.#seen.add(digest);
    if (this.answer?.digest === digest) this.#unseen = undefined;
  }

  /** Hands it over, once. */
  take(): Replay[] {
    const unseen = this.#unseen;
    if (unseen) this.markSeen(unseen.answer.digest);
    return unseen ? [unseen.replay] : [];
  }
}
