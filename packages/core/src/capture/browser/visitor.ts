import path from 'node:path';
import * as z from 'zod';
import { UserError } from '../../errors.ts';
import { readJsonFile } from '../../files/read.ts';
import type { NamedValue } from '../../options/credentials.ts';
import type { Options } from '../../options/schema.ts';
import { credentialsFor } from '../../options/secrets.ts';
import type { SideName } from '../../summary.ts';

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

/** All that a side's visitor brings to each page. */
export interface Visitor {
  state: Required<Pick<z.output<typeof storageState>, 'cookies' | 'origins'>>;
  /** From `--cookie`. */
  cookies: NamedValue[];
  /** What signing in left in `sessionStorage`, which a storage state does not hold. */
  session: [string, string][];
}

/** The visitor that the options describe, before any scripted sign-in. */
export async function visitorFor(side: SideName, options: Options): Promise<Visitor> {
  const { cookies, storageState: file } = credentialsFor(options, side);
  return {
    state: file === undefined ? { cookies: [], origins: [] } : await readStorageState(file, options.cwd),
    cookies,
    session: [],
  };
}

async function readStorageState(file: string, cwd: string): Promise<Visitor['state']> {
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
