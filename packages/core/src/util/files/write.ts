import { accessSync, constants, existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../errors.ts';
import { move } from './move.ts';
import { reasonOf } from './read.ts';

export const cannotWrite = (file: string, cause: unknown): UserError =>
  new UserError(
    `Cannot write ${file}: ${reasonOf(cause)}.`,
    'Free some space, mend the permissions, or choose another place.',
    { cause },
  );

/** Fails now where `writeWhole` would fail for want of a folder that can be written to. It makes nothing. */
export function checkWritable(file: string): void {
  let folder = path.dirname(file);
  while (!existsSync(folder) && folder !== path.dirname(folder)) folder = path.dirname(folder);
  try {
    // With the separator, a file in the folder's place fails too.
    accessSync(folder + path.sep, constants.W_OK);
  } catch (cause) {
    throw cannotWrite(file, cause);
  }
}

/** Where `writeWhole` keeps a file until it is complete. */
export const partialPathOf = (file: string): string => path.join(path.dirname(file), `.${path.basename(file)}.partial`);

/**
 * Writes a file so that it is never seen half done, and creates its folder. Those who may write one file at the same
 * time must each give a `partial` of their own.
 */
export async function writeWhole(
  file: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
  partial = partialPathOf(file),
): Promise<void> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    // Whatever has that name is a killed run's leftover, or a link that must not be written through.
    await rm(partial, { force: true });
    await writeFile(partial, content, { flag: 'wx' });
    await move(partial, file);
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw cannotWrite(file, cause);
  }
}
