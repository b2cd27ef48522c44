import { setTimeout as sleep } from 'node:timers/promises';
import { withDeadline } from '../http/deadline.ts';

const POLL_MS = 250;
const STILL_STARTING = new Set([502, 503, 504]);

/** Whether a server answered within the time. */
export function waitUntilUp(url: URL, seconds: number, stop: AbortSignal): Promise<boolean> {
  const poll = async (signal: AbortSignal): Promise<boolean> => {
    for (;;) {
      const response = await fetch(url, { redirect: 'manual', signal }).catch(() => null);
      await response?.body?.cancel();
      if (response && !STILL_STARTING.has(response.status)) return true;
      await sleep(POLL_MS, undefined, { signal });
    }
  };
  return withDeadline({ signal: stop, seconds, onTimeout: () => new Error('Not up in time.') }, poll).catch(() => {
    stop.throwIfAborted();
    return false;
  });
}
