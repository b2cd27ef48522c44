import { readFile, stat } from 'node:fs/promises';
import type * as z from 'zod';
import { codeOf, messageOf, UserError } from '../errors.ts';
import { parseJson } from '../json.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'a part of the path is a file, not a folder',
  EISDIR: 'it is a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'there is no space left on the disk',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'there is no space left for a file this large',
};

/** A file system error in plain words. */
export const reasonOf = (error: unknown): string => REASONS[codeOf(error) ?? ''] ?? messageOf(error);

/** Null for an error that is not the file system's. */
export function asFileError(cause: unknown): UserError | null {
  if (!(cause instanceof Error && 'syscall' in cause && 'path' in cause)) return null;
  const problem = `Cannot use ${String(cause.path)}: ${reasonOf(cause)}.`;
  return new UserError(problem, 'Check the path, its permissions and the space on its disk.', { cause });
}

/** Reads a file that the user named. `what` says which, such as "the config file x.json". */
export async function readUserFile(file: string, what: string, maxBytes: number): Promise<Uint8Array> {
  try {
    if ((await stat(file)).size <= maxBytes) return await readFile(file);
  } catch (cause) {
    throw new UserError(`Cannot read ${what}: ${reasonOf(cause)}.`, 'Check the path.', { cause });
  }
  throw new UserError(
    `Cannot read ${what}: it is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`,
    'Check that it is the right file.',
  );
}

/** A byte order mark, or two characters that are each half zero. */
const UTF16_START = /^(fffe|feff|((?!00)..00){2}|(00(?!00)..){2})/;

/** Parses JSON as editors save it, with or without a byte order mark. */
export function decodeJson(bytes: Uint8Array, what: string): unknown {
  try {
    return parseJson(new TextDecoder().decode(bytes));
  } catch (cause) {
    if (UTF16_START.test(Buffer.from(bytes.subarray(0, 4)).toString('hex')))
      throw new UserError(`Cannot read ${what}: it is saved as UTF-16.`, 'Save it as UTF-8.', { cause });
    throw new UserError(
      `Cannot read ${what}. ${bytes.length > 0 ? messageOf(cause) : 'It is empty.'}`,
      'Mend the file.',
      {
        cause,
      },
    );
  }
}

export const readJsonFile = async (file: string, what: string, maxBytes: number): Promise<unknown> =>
  decodeJson(await readUserFile(file, what, maxBytes), what);

/** Checks a file that a tool wrote, such as a manifest, and names the first field that is wrong. */
export function parseStored<Output>(schema: z.ZodType<Output>, content: unknown, what: string): Output {
  const result = schema.safeParse(content);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join('.');
  if (field === 'version' && typeof (content as { version?: unknown }).version === 'number') {
    throw new UserError(`Cannot read ${what}: a later release of difftool wrote it.`, 'Upgrade difftool.');
  }
  throw new UserError(
    `Cannot read ${what}${field ? `, at ${field}` : ''}: ${issue?.message}`,
    'Restore the file, or make it again.',
  );
}
