import { setTimeout as sleep } from 'node:timers/promises';
import type { SideName } from '../summary.ts';
import { parseAddress, targetAt, withoutSecrets } from './address.ts';
import { type LiveSide, nothingToClose } from './side.ts';

export function openLiveSite(name: SideName, address: string): LiveSide {
  const target = targetAt(parseAddress(address));
  return {
    kind: 'live',
    name,
    label: withoutSecrets(address),
    readAs: target.url.search ? 'a live site (its query is sent, and not shown)' : 'a live site',
    inputs: [],
    notes: [],
    target,
    pages: null,
    close: nothingToClose,
  };
}

const POLL_MS = 250;
const STILL_STARTING = new Set([502, 503, 504]);

/** Whether the side answered within the time. */
export async function waitUntilUp(side: LiveSide, seconds: number, signal: AbortSignal): Promise<boolean> {
  const limit = AbortSignal.timeout(Math.ceil(seconds * 1000));
  while (!limit.aborted) {
    const response = await fetch(side.target.url, {
      redirect: 'manual',
      signal: AbortSignal.any([signal, limit]),
    }).catch(() => null);
    await response?.body?.cancel().catch(() => undefined);
    if (response && !STILL_STARTING.has(response.status)) return true;
    await sleep(POLL_MS, undefined, { signal });
  }
  return false;
}
