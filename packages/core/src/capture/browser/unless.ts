// A call to a page or a browser that dies meanwhile often never ends by itself, so every wait has a way out.

/** `work`'s outcome, unless `watch` fails first. `watch` returns what stops it. */
function unless<Result>(work: Promise<Result>, watch: (fail: (error: Error) => void) => () => void): Promise<Result> {
  return new Promise((resolve, reject) => void work.finally(watch(reject)).then(resolve, reject));
}

export const unlessLate = <Result>(
  work: Promise<Result>,
  milliseconds: number,
  lateness: () => Error,
): Promise<Result> =>
  unless(work, (fail) => {
    const timer = setTimeout(() => fail(lateness()), milliseconds).unref();
    return () => clearTimeout(timer);
  });

export const unlessAborted = <Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> =>
  unless(work, (fail) => {
    const onAbort = (): void => fail(signal.reason as Error);
    signal.addEventListener('abort', onAbort);
    if (signal.aborted) onAbort();
    return () => signal.removeEventListener('abort', onAbort);
  });
