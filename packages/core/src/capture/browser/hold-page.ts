import { firstLineOf } from './failures.ts';

export interface HeldPage<Reading> {
  /** Reads the page once. Null when that fails, or is first asked for after `release`. */
  read: () => Promise<Reading | null>;
  failure: () => string | undefined;
  release: () => void;
}

/** Keeps a page after its shot, so that it is read only if somebody asks. Most pairs are equal, and nobody does. */
export function holdPage<Reading>(giveBack: () => void, take: () => Promise<Reading>): HeldPage<Reading> {
  let reading: Promise<Reading | null> | undefined;
  let failure: string | undefined;
  let isReleased = false;
  const keepFailure = (error: unknown): null => {
    failure = firstLineOf(error);
    return null;
  };
  return {
    read: () => (reading ??= take().catch(keepFailure)),
    failure: () => failure,
    release() {
      if (isReleased) return;
      isReleased = true;
      // The tab goes to another route only once a reading that is under way has ended.
      if (reading) void reading.then(giveBack);
      else giveBack();
      reading ??= Promise.resolve(null);
    },
  };
}
