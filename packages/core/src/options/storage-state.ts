import path from 'node:path';
import * as z from 'zod';
import { UserError } from '../errors.ts';
import { readJsonFile } from '../files/read.ts';

const MAX_STATE_BYTES = 64 * 2 ** 20;

// Loose, because Playwright adds to the format and is given the file whole.
const storageState = z
  .looseObject({
    cookies: z
      .array(
        z.object({
          name: z.string(),
          value: z.string(),
          domain: z.string().min(1),
          path: z.string().default('/'),
          expires: z.number().default(-1),
          httpOnly: z.boolean().default(false),
          secure: z.boolean().default(false),
          sameSite: z.enum(['Strict', 'Lax', 'None']).default('Lax'),
          partitionKey: z.string().optional(),
        }),
      )
      .optional(),
    origins: z
      .array(
        z.looseObject({
          origin: z.url(),
          localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
        }),
      )
      .optional(),
  })
  .refine(({ cookies, origins }) => cookies ?? origins)
  .transform((state) => ({ ...state, cookies: state.cookies ?? [], origins: state.origins ?? [] }));

export type StorageState = Required<Pick<z.output<typeof storageState>, 'cookies' | 'origins'>>;

export async function readStorageState(file: string, cwd: string): Promise<StorageState> {
  const what = `the storage state ${file}`;
  const remedy = "Save one with Playwright's context.storageState(), or with: npx playwright open --save-storage FILE";
  const json = await readJsonFile(path.resolve(cwd, file), what, MAX_STATE_BYTES);
  const parsed = storageState.safeParse(json);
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
export async function secretsInStates(files: string[], cwd: string): Promise<string[]> {
  const states = await Promise.all(files.map((file) => readStorageState(file, cwd)));
  return states
    .flatMap(({ cookies, origins }) => [...cookies, ...origins.flatMap((stored) => stored.localStorage)])
    .map(({ value }) => value)
    .filter((value) => TOKEN_LIKE.test(value) && !URL.canParse(value));
}
