import type { NamedValue } from '../../options/credentials.ts';
import type { Options } from '../../options/schema.ts';
import { credentialsFor } from '../../options/secrets.ts';
import { readStorageState, type StorageState } from '../../options/storage-state.ts';
import type { SideName } from '../../summary.ts';

/** All that a side's visitor brings to each page. */
export interface Visitor {
  state: StorageState;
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
