import path from 'node:path';
import { type StorageState, storageStateSchema } from '../model/storage-state.ts';
import { UserError } from '../util/errors.ts';
import { readJsonFile } from '../util/files/read.ts';

const MAX_STATE_BYTES = 64 * 2 ** 20;

export async function readStorageState(file: string, cwd: string): Promise<StorageState> {
  const what = `the storage state ${file}`;
  const remedy = "Save one with Playwright's context.storageState(), or with: npx playwright open --save-storage FILE";
  const json = await readJsonFile(path.resolve(cwd, file), what, MAX_STATE_BYTES);
  const parsed = storageStateSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const place = parsed.error.issues[0]?.path.join('.');
  throw new UserError(
    `Cannot read ${what}: ${place ? `${place} is missing or wrong` : 'it has neither "cookies" nor "origins"'}.`,
    remedy,
  );
}

/** Shorter values are settings, such as a language, and hiding those would garble the output. */
const TOKEN_LIKE = /^\S{12,}$/;

/** The values in storage states that may be a session's. */
export const secretsInStates = (states: StorageState[]): string[] =>
  states
    .flatMap(({ cookies, origins }) => [...cookies, ...origins.flatMap((stored) => stored.localStorage)])
    .map(({ value }) => value)
    .filter((value) => TOKEN_LIKE.test(value) && !URL.canParse(value));
