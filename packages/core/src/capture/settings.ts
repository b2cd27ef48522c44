// The options that capturing needs. `Options` has them under the same names.
import type { Credentials } from '../model/credentials.ts';
import type { EngineName } from '../model/engines.ts';
import type { Mock } from '../model/mock.ts';
import type { Mql } from '../model/mql.ts';
import type { Environment } from '../util/environment.ts';

export interface MicrolinkSettings {
  mql: Mql;
  /** In seconds. */
  timeout: number;
  concurrency?: number;
  keepOverlays: boolean;
  /** The options that the user set. */
  given: ReadonlySet<string>;
}

export interface LaunchSettings extends Pick<Credentials, 'cookie' | 'baseCookie' | 'headCookie'> {
  /** A program, or the address of a running browser. */
  browser?: string;
  cwd: string;
  env: Environment;
  /** In seconds. */
  timeout: number;
}

export interface BrowserSettings extends LaunchSettings, Credentials, Omit<MicrolinkSettings, 'given'> {
  block: string[];
  mocks: Mock[];
  locale: string[];
  /** These start at once, and the first finds routes. Another one starts when a shot asks for it. */
  engine: EngineName[];
  timezone: string;
  secrets: readonly string[];
}
