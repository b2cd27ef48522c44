import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod';
import type { ReviewState } from '../../model/review.ts';
import type { Options } from '../../options/schema.ts';
import { renderHtmlReport } from '../../report/html.ts';
import { RUN_FILES } from '../../store/output/names.ts';
import { type FinishedRun, readFinishedRun } from '../../store/output/read-summary.ts';
import { decision } from '../../store/output/review-files.ts';
import { UserError } from '../../util/errors.ts';
import { decodeJson, parseStored } from '../../util/files/read.ts';
import { readUpTo } from '../../util/http/body.ts';
import { Review } from './review.ts';

const MAX_REQUEST_BYTES = 32 * 1024 * 1024;
const reviewRequest = z.object({
  run: z.string(),
  marks: z.record(z.string().regex(/^[\da-f]{16}$/), decision.nullable()),
});

/** The run in the folder that `view` serves. A new run may take its place at any time. */
export class ServedRun {
  readonly #folder: string;
  readonly #options: Options;
  /** Only the page that this server made knows it. */
  readonly #token = randomBytes(24).toString('base64url');
  readonly #inTurn = pLimit(1);
  #current: { id: string; run: FinishedRun; review?: Review } | undefined;

  constructor(folder: string, options: Options) {
    this.#folder = folder;
    this.#options = options;
  }

  /** Made from the summary. The folder's own report.html may be a stranger's, and would run with the right to write. */
  report(): Promise<string> {
    return this.#inTurn(async () => {
      const id = this.#runId();
      if (!this.#current || this.#current.id !== id)
        this.#current = { id, run: await readFinishedRun(this.#folder, this.#options.cwd) };
      const served = { token: this.#token, run: id, folder: this.#folder };
      return renderHtmlReport(this.#current.run.summary, undefined, { served });
    });
  }

  /** Another port of this machine is another origin, and no page can set `Origin` itself. */
  isFromReport({ headers }: IncomingMessage): boolean {
    return headers.origin === `http://${headers.host}` && headers['x-difftool-token'] === this.#token;
  }

  /** A request with no marks only reads. */
  async answer(request: IncomingMessage): Promise<ReviewState> {
    const { bytes, isWhole } = await readUpTo(request, MAX_REQUEST_BYTES);
    if (!isWhole) throw new UserError('The request is too large.', 'Decide on fewer changes at once.');
    const { run, marks } = parseStored(reviewRequest, decodeJson(bytes, 'the request'), 'the request');
    return this.#inTurn(async () => {
      const current = this.#current;
      if (current?.id !== run || run !== this.#runId())
        throw new UserError(
          'Another run has replaced this one, so nothing was changed.',
          'Reload the page to review it.',
        );
      current.review ??= await Review.open(current.run, this.#options);
      return Object.keys(marks).length === 0 ? current.review.read() : current.review.decide(marks);
    });
  }

  /** A run removes the summary before anything else, and writes its own as a new file. */
  #runId(): string {
    const file = statSync(path.join(this.#folder, RUN_FILES.summary), { bigint: true, throwIfNoEntry: false });
    return [file?.ino, file?.size, file?.mtimeNs].join('-');
  }
}
