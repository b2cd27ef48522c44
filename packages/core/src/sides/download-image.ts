import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { ShotError } from '../model/shot-error.ts';
import type { SideName } from '../model/summary.ts';
import { newAgent } from '../util/http/agents.ts';
import { readUpTo } from '../util/http/body.ts';
import { get, type HopOptions } from '../util/http/get.ts';
import { networkReasonOf } from '../util/http/network-error.ts';
import { hostOf, isLocalhost, proxyFor } from '../util/http/proxy.ts';
import { failWith, withTimeout } from '../util/timeout.ts';

const MAX_MEGABYTES = 100;
const MAX_SECONDS = 60;
const UNKNOWN_ADDRESS = 'an address that only the proxy knows';

export interface RemoteSetup {
  isAllowed: (address: string) => boolean;
  signal: AbortSignal;
  seconds?: number;
}

/** Downloads an image. No message holds its query, which is often a signature. */
export function fetchRemoteImage(url: URL, side: SideName, setup: RemoteSetup): Promise<Uint8Array> {
  const { seconds = MAX_SECONDS } = setup;
  const onTimeout = (): Error => new ShotError(side, 'timeout', `The image did not arrive within ${seconds} s.`);
  return withTimeout(
    (signal) =>
      download(url, side, { ...setup, signal }).catch((error: unknown) => {
        if (error instanceof ShotError) throw error;
        throw new ShotError(side, 'unreachable', `The image could not be fetched: ${networkReasonOf(error)}.`);
      }),
    { signal: setup.signal, milliseconds: seconds * 1000, onTimeout: failWith(onTimeout) },
  );
}

async function download(url: URL, side: SideName, setup: RemoteSetup): Promise<Uint8Array> {
  const { status, body } = await get(url, (hop) => guardedRequest(hop, side, setup));
  try {
    if (status !== 200) {
      throw new ShotError(
        side,
        'unreadable',
        `The server answered HTTP ${status}. Check the address, and that a signed link has not expired.`,
      );
    }
    const maxBytes = MAX_MEGABYTES * 2 ** 20;
    const read = Number(body.headers['content-length']) > maxBytes ? null : await readUpTo(body, maxBytes);
    if (read?.isWhole) return read.bytes;
    throw new ShotError(
      side,
      'unreadable',
      `The image is larger than the limit of ${MAX_MEGABYTES} MB. Download it, and compare the file.`,
    );
  } finally {
    body.destroy();
  }
}

/**
 * Connects only to addresses that were checked, so a name cannot give one answer to the check and another later.
 * A proxy looks the name up for itself, so there the check can only come first.
 */
async function guardedRequest(url: URL, side: SideName, { isAllowed, signal }: RemoteSetup): Promise<HopOptions> {
  const host = hostOf(url);
  const proxy = proxyFor(url);
  const found = await lookup(isLocalhost(url) && !isIP(host) ? 'localhost' : host, { all: true }).catch(
    (error: unknown) => {
      if (!proxy) throw error;
      return [{ address: UNKNOWN_ADDRESS, family: 0 }];
    },
  );
  const refused = found.find(({ address }) => !isAllowed(address))?.address;
  if (refused !== undefined) {
    const place = refused === UNKNOWN_ADDRESS ? refused : `${refused}, which is not a public address`;
    throw new ShotError(side, 'unreachable', `${url.host} is at ${place}. Add --allow-private-urls to fetch from it.`);
  }
  const request = { signal, headers: { accept: 'image/png' } };
  if (proxy) return request;
  const checked: LookupFunction = (_name, { all }, done) =>
    all ? done(null, found) : done(null, found[0]!.address, found[0]!.family);
  // A pooled connection would skip the lookup.
  return { ...request, agent: newAgent(url, { keepAlive: false, lookup: checked }) };
}
