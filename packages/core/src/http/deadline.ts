/** Runs `work` with a signal that also aborts after a time. Running out of time rejects with `onTimeout()`. */
export async function withDeadline<Result>(
  { signal, seconds, onTimeout }: { signal: AbortSignal; seconds: number; onTimeout: () => Error },
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  // Not `AbortSignal.timeout`: inside `AbortSignal.any`, Node 20 can collect it before it fires.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), seconds * 1000);
  try {
    return await work(AbortSignal.any([signal, deadline.signal]));
  } catch (error) {
    signal.throwIfAborted();
    throw deadline.signal.aborted ? onTimeout() : error;
  } finally {
    clearTimeout(timer);
  }
}
