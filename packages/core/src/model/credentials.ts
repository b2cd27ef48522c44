import type { SideName } from '@difftool/diff';
import type { Step } from './page-settings.ts';
import type { StorageState } from './storage-state.ts';

export interface NamedValue {
  name: string;
  value: string;
}

export interface Login {
  path: string;
  steps: Step[];
}

/** The options that let a visitor in. */
export interface Credentials extends Record<'header' | 'cookie' | `${SideName}${'Header' | 'Cookie'}`, NamedValue[]> {
  storageState?: string;
  baseStorageState?: string;
  headStorageState?: string;
  /** What those files hold, by their names. */
  storageStates: ReadonlyMap<string, StorageState>;
  login?: Login;
}

export interface SideCredentials {
  headers: NamedValue[];
  cookies: NamedValue[];
  /** A path relative to `options.cwd`. */
  storageState: string | undefined;
}

/** What one side is sent. Its own entries come last, so that they win. `mql.headers` are not among them. */
export function credentialsFor(options: Credentials, side: SideName): SideCredentials {
  return {
    headers: [...options.header, ...options[`${side}Header`]],
    cookies: [...options.cookie, ...options[`${side}Cookie`]],
    storageState: options[`${side}StorageState`] ?? options.storageState,
  };
}

/** Whether a side is to be seen as a member. A preview's bypass header, or a cookie that picks a variant, is no sign of that. */
export function meansToSignIn(options: Credentials, side: SideName): boolean {
  const { headers, cookies, storageState } = credentialsFor(options, side);
  return (
    (options.login ?? storageState) !== undefined ||
    headers.some(({ name }) => /^(authorization|cookie)$/i.test(name)) ||
    cookies.some(({ name }) => /sess|auth|token|sid\b|jwt|login|user|member/i.test(name))
  );
}
