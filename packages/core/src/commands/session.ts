import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import type { Explorer } from '../capture/provider.ts';
import type { Conditions } from '../model/manifest.ts';
import type { ProgressEvent, RunHooks } from '../model/progress.ts';
import type { Side } from '../model/side.ts';
import type { Options } from '../options/schema.ts';
import { asFileError } from '../util/files/read.ts';
import { redactor } from '../util/redactor.ts';
import { type Capturer, setUpCapturer } from './shots/capturer.ts';

interface Closable {
  close(): Promise<void> | void;
}

/** What a command holds while it runs: it tells the caller of progress, can be stopped, and closes what was opened. */
export class Session {
  readonly options: Options;
  readonly signal: AbortSignal;
  readonly redact: (text: string) => string;
  readonly #hooks: RunHooks;
  readonly #opened: Closable[] = [];
  readonly #failure = new AbortController();

  private constructor(options: Options, hooks: RunHooks) {
    this.options = options;
    this.redact = redactor(options.secrets);
    this.signal = hooks.signal ? AbortSignal.any([hooks.signal, this.#failure.signal]) : this.#failure.signal;
    // Every page and request under way listens to it.
    setMaxListeners(0, this.signal);
    this.#hooks = hooks;
  }

  static async run<Result>(
    options: Options,
    hooks: RunHooks,
    work: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const session = new Session(options, hooks);
    try {
      hooks.signal?.throwIfAborted();
      return await work(session);
    } catch (error) {
      hooks.signal?.throwIfAborted();
      throw session.#presentable(error);
    } finally {
      await Promise.allSettled(session.#opened.map(async (resource) => resource.close()));
    }
  }

  /** Without secrets. What the disk refuses is the user's to mend, wherever it happens, and no fault of ours. */
  #presentable(thrown: unknown): unknown {
    const error = asFileError(thrown) ?? thrown;
    // A DOMException's message cannot be set, and holds nothing of the user's.
    if (!(error instanceof Error) || error instanceof DOMException) return error;
    return Object.assign(error, { message: this.redact(error.message), stack: this.redact(error.stack ?? '') });
  }

  emit(event: ProgressEvent): void {
    if (event.type === 'notice') event = { ...event, message: this.redact(event.message) };
    if (event.type === 'build-output') event = { ...event, line: this.redact(event.line) };
    this.#hooks.onProgress?.(event);
  }

  closeLater<Resource extends Closable>(resource: Resource): Resource {
    this.#opened.push(resource);
    return resource;
  }

  /** Says how the sides were read, and sets up the provider if one of them is live. */
  async capturerFor(sides: Side[], saved: Conditions | null): Promise<Capturer | null> {
    for (const { name, label, readAs } of sides) this.emit({ type: 'side', side: name, label, readAs });
    if (!sides.some((side) => side.kind === 'live')) return null;
    const emit = (event: ProgressEvent): void => this.emit(event);
    return this.closeLater(setUpCapturer(sides, saved, this.options, emit, this.signal, this.#hooks.shotFolder));
  }

  /** Works on a few items at once. The first failure stops the rest, and is thrown once none is still writing. */
  async each<Item, Result>(items: Item[], atOnce: number, work: (item: Item) => Promise<Result>): Promise<Result[]> {
    const results = await pLimit(atOnce).map(items, async (item) => {
      try {
        return this.signal.aborted ? [] : [await work(item)];
      } catch (error) {
        this.#failure.abort(error);
        return [];
      }
    });
    this.signal.throwIfAborted();
    return results.flatMap((result) => result);
  }
}

/** Finding routes always selects the browser, which is an explorer. */
export const explorerOf = (capturer: Capturer | null) => async (): Promise<Explorer> =>
  (await capturer?.ready()) as Explorer;
