// A call to a page, a browser or a server that dies meanwhile often never ends by itself, so every wait has a way out.

export interface Timeout<Fallback> {
  milliseconds: number;
  /** Gives the result of work that is too late, or throws. */
  onTimeout: () => Fallback;
  /** Ends the wait early, with its reason. */
  signal?: AbortSignal;
}

/** `work`'s outcome, if it comes in time. Work that is given as a function gets a signal that tells it to stop. */
export function withTimeout<Result, Fallback = never>(
  work: Promise<Result> | ((signal: AbortSignal) => Promise<Result>),
  { milliseconds, onTimeout, signal }: Timeout<Fallback>,
): Promise<Result | Fallback> {
  return new Promise((resolve, reject) => {
    const stopper = typeof work === 'function' ? new AbortController() : undefined;
    const started = typeof work === 'function' ? work(stopper!.signal) : work;
    const stopWatching = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
    };
    const giveUp = (outcome: () => Fallback): void => {
      stopWatching();
      resolve(Promise.resolve().then(outcome));
      stopper?.abort();
    };
    const onAbort = (): void => giveUp(() => signal?.throwIfAborted() as never);
    const timer = setTimeout(giveUp, milliseconds, onTimeout).unref();
    started.then(resolve, reject).finally(stopWatching).catch(reject);
    signal?.addEventListener('abort', onAbort);
    if (signal?.aborted) onAbort();
  });
}

/** An `onTimeout` that fails. */
export const failWith = (makeError: () => Error) => (): never => {
  throw makeError();
};
