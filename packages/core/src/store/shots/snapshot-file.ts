import { promisify } from 'node:util';
import { gunzip, gzip, type ZlibOptions } from 'node:zlib';
import type { Snapshot } from '@difftool/injected';
import * as z from 'zod';
import { type ScrolledContent, scrolledLayout } from '../../model/scrolled.ts';
import { parseSnapshot } from '../../model/snapshot.ts';

const MAX_SNAPSHOT_BYTES = 256 * 1024 * 1024;

/** All that is kept of a page beside its picture. */
export interface SnapshotFile {
  snapshot: Snapshot;
  scrolled: ScrolledContent | null;
}

const storedScrolled = scrolledLayout.extend({
  png: z.string().transform((text): Uint8Array => Buffer.from(text, 'base64')),
  snapshot: z.unknown().transform(parseSnapshot),
});

/** What its scrollers hide is one more field of the snapshot. */
export function packSnapshot({ snapshot, scrolled }: SnapshotFile, options: ZlibOptions = {}): Promise<Uint8Array> {
  const more = scrolled && {
    scrolled: {
      ...scrolledLayout.parse(scrolled),
      png: Buffer.from(scrolled.png).toString('base64'),
      snapshot: scrolled.snapshot,
    },
  };
  return promisify(gzip)(JSON.stringify({ ...snapshot, ...more }), options);
}

/**
 * Null for one that cannot be read: its shot is then compared without causes. `isOwn` says that this very build wrote
 * these bytes, which spares checking each element.
 */
export async function unpackSnapshot(packed: Uint8Array, isOwn = false): Promise<SnapshotFile | null> {
  try {
    const { scrolled, ...content } = JSON.parse(
      (await promisify(gunzip)(packed, { maxOutputLength: MAX_SNAPSHOT_BYTES })).toString(),
    ) as Snapshot & { scrolled?: unknown };
    const snapshot = isOwn ? content : parseSnapshot(content);
    return snapshot && { snapshot, scrolled: storedScrolled.safeParse(scrolled).data ?? null };
  } catch {
    return null;
  }
}
