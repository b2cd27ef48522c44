import { free } from '@difftool/diff/node';
import { ShotError } from '../model/shot-error.ts';
import type { KnownImage } from '../model/side.ts';
import type { SideName } from '../model/summary.ts';
import { messageOf } from '../util/errors.ts';
import { sha256 } from '../util/files/hash.ts';
import { readShotFile } from './image.ts';

/** Reads a file that a manifest lists, and checks it against the recorded hash where there is one. */
export async function readVerified(
  side: SideName,
  location: string | null,
  saved: { file: string; sha256?: string },
  known?: KnownImage,
): Promise<Uint8Array> {
  const bytes = await readShotFile(side, location).catch((cause: unknown) => {
    throw new ShotError(
      side,
      'unreadable',
      `The manifest lists ${saved.file}. ${messageOf(cause)} Restore it, or capture the site again.`,
      { cause },
    );
  });
  if (saved.sha256 === undefined) return bytes;
  if (known?.sha256 === saved.sha256 && Buffer.compare(known.png, bytes) === 0) {
    // Most shots are the same on both sides. A small file may share its buffer with others.
    if (bytes.length === bytes.buffer.byteLength) free(bytes);
    return known.png;
  }
  if (sha256(bytes) === saved.sha256) return bytes;
  const cause = Buffer.from(bytes.subarray(0, 40)).includes('git-lfs')
    ? 'is a Git LFS pointer, not the file itself. Run `git lfs pull`.'
    : 'was altered after it was saved: its SHA-256 is not the recorded one. Restore it, or capture it again.';
  throw new ShotError(side, 'unreadable', `${saved.file} ${cause}`);
}
