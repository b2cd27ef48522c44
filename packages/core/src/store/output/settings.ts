import type { SideName } from '@difftool/diff';
import type { Credentials } from '../../model/credentials.ts';

/** The options that say where a run's files go. `OutputSettings` has them under the same names. */
export interface OutputSettings {
  cwd: string;
  out: string;
  md?: string;
  junit?: string;
  text?: string;
  zip: boolean | string;
  previous?: string;
  persistSummary?: string;
  noHistory: boolean;
  failOnRegression: boolean;
  shard?: object;
}

/** With the files that a run takes settings from, which it must not overwrite. */
export interface FileSettings extends OutputSettings, Pick<Credentials, 'storageState' | `${SideName}StorageState`> {
  configFile: string | null;
  sitemap: boolean | string;
}
