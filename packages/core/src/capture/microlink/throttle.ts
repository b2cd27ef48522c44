import pLimit, { type LimitFunction } from 'p-limit';

const SUCCESSES_BEFORE_GROWING = 20;

/** A limit on requests at once that finds the plan's own, which Microlink does not publish. */
export class Throttle {
  readonly #most: number;
  readonly #limit: LimitFunction;
  #successes = 0;

  constructor(most: number) {
    this.#most = most;
    this.#limit = pLimit(most);
  }

  run<Result>(request: () => Promise<Result>, wasTooMany: (result: Result) => boolean): Promise<Result> {
    return this.#limit(async () => {
      const result = await request();
      if (wasTooMany(result)) this.#shrink();
      else if (++this.#successes >= SUCCESSES_BEFORE_GROWING) this.#resize(this.#limit.concurrency + 1);
      return result;
    });
  }

  /** The requests that are still under way were let in, so their number fits. */
  #shrink(): void {
    this.#resize(Math.min(this.#limit.concurrency, this.#limit.activeCount - 1));
  }

  #resize(concurrency: number): void {
    this.#successes = 0;
    this.#limit.concurrency = Math.max(1, Math.min(this.#most, concurrency));
  }
}
