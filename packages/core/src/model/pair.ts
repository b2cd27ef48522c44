import type { DefectKind, DefectSeverity } from './defects.ts';
import type { Limits } from './limits.ts';
import type { PageSettings } from './page-settings.ts';
import type { ShotIdentity } from './shot-id.ts';
import type { StoredShot } from './side.ts';
import type { SideName } from './summary.ts';

/** One route in one variant: what becomes an entry in the summary's `routes`. */
export interface Pair extends ShotIdentity {
  settings: PageSettings;
  headPath: string;
  /** Each side's path, and the steps, as a live side gets them. Those above hold no token and no password. */
  withSecrets?: Record<SideName, string> & Pick<PageSettings, 'steps'>;
  /** Gains each value that a step turns out to type into a password field. */
  typedPasswords?: Set<string>;
  /** Where a live side's clock starts, when that is not where the run's does. */
  now?: number;
  limits: Limits & {
    pixelThreshold: number;
    /** The user chose `pixelThreshold`, and so wants nothing below it to count. */ allowsFaint?: boolean;
    defects: DefectSeverity;
    defectKinds: DefectKind[];
  };
  /** The side that has a listing without this route, if one does. */
  unlistedOn: SideName | null;
  /** It is `/`, taken only because nothing names or lists a route. */
  isOnlyRoute?: boolean;
  /** The shot of each stored side that has one. */
  stored: Partial<Record<SideName, StoredShot>>;
  /** Its folder in the output. */
  folder: string;
}

export type UnnamedPair = Omit<Pair, 'folder'>;
