import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Snapshot } from '@difftool/injected';
import { parseSnapshot } from '../../model/snapshot.ts';

const MAX_SNAPSHOT_BYTES = 256 * 1024 * 1024;

export const packSnapshot = (snapshot: Snapshot): Promise<Uint8Array> => promisify(gzip)(JSON.stringify(snapshot));

/** Null for one that cannot be read: its shot is then compared without causes. */
export async function unpackSnapshot(packed: Uint8Array): Promise<Snapshot | null> {
  try {
    return parseSnapshot(
      JSON.parse((await promisify(gunzip)(packed, { maxOutputLength: MAX_SNAPSHOT_BYTES })).toString()),
    );
  } catch {
    return null;
  }
}
