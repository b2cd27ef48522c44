import { setTimeout as sleep } from 'node:timers/promises';
import { get } from '../util/http/get.ts';
import { withTimeout } from '../util/timeout.ts';

const POLL_MS = 250;
const STILL_STARTING = new Set([502, 503, 504]);

/** Whether a server answered within the time. */
export function waitUntilUp(url: URL, seconds: number, stop: AbortSignal): Promise<boolean> {
  const poll = async (signal: AbortSignal): Promise<boolean> => {
    for (;;) {
      const answer = await get(url, () => ({ followsRedirects: false, signal })).catch(() => null);
      answer?.body.destroy();
      if (answer && !STILL_STARTING.has(answer.status)) return true;
      await sleep(POLL_MS, undefined, { signal });
    }
  };
  return withTimeout(poll, { signal: stop, milliseconds: seconds * 1000, onTimeout: () => false });
}
