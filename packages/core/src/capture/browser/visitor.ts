import { type Credentials, credentialsFor, type NamedValue } from '../../model/credentials.ts';
import type { StorageState } from '../../model/storage-state.ts';
import type { SideName } from '../../model/summary.ts';

/** All that a side's visitor brings to each page. */
export interface Visitor {
  state: StorageState;
  /** From `--cookie`. */
  cookies: NamedValue[];
  /** What signing in left in `sessionStorage`, which a storage state does not hold. */
  session: [string, string][];
}

/** The visitor that the options describe, before any scripted sign-in. */
export function visitorFor(side: SideName, credentials: Credentials): Visitor {
  const { cookies, storageState: file = '' } = credentialsFor(credentials, side);
  return { state: credentials.storageStates.get(file) ?? { cookies: [], origins: [] }, cookies, session: [] };
}
