import type { LiveTarget } from './live-target.ts';
import type { Conditions, ManifestEntry } from './manifest.ts';
import type { PageSettings } from './page-settings.ts';
import type { Shot } from './shot.ts';
import type { SideName } from './summary.ts';
import type { Variant } from './variant.ts';
import type { Visit } from './visit.ts';

interface SideCommon {
  name: SideName;
  /** As the user wrote it, less any secrets. */
  label: string;
  /** How it was understood, such as "a live site". */
  readAs: string;
  /** Real paths of the files and folders that it reads. A run writes to none of them. */
  inputs: string[];
  notes: string[];
  close(): Promise<void>;
}

/** A side whose pages are captured now. */
export interface LiveSide extends SideCommon {
  kind: 'live';
  target: LiveTarget;
  /** A built site's pages: the route, and the path that any host serves it under. Null for a remote site. */
  pages: { route: string; path: string }[] | null;
  /** It runs on this machine, and only its links tell what routes it has. */
  needsCrawl?: boolean;
  /** The commit that it was built from, under `--against`. */
  commit?: string;
}

/** A side whose shots exist already. */
export interface StoredSide extends SideCommon {
  kind: 'image' | 'folder' | 'manifest';
  shots: StoredShot[];
  /** The file or folder that holds the shots, where it is one that a baseline could be. */
  root: string | null;
  /** What a live side must repeat in order to be comparable. */
  conditions: Conditions | null;
}

export type Side = LiveSide | StoredSide;

export interface Sides {
  base: Side;
  head: Side;
}

export interface StoredShot {
  route: string;
  part?: string;
  /** The host that it was taken from, where the manifest may mix several. */
  host?: string;
  variant: Variant | null;
  /** How to take it again. Null for what cannot be. */
  settings: PageSettings | null;
  /** Where it came from, for people. */
  url: string;
  visit: Visit | null;
  /** What took it, by field, such as `browser`. */
  environment: Record<string, string>;
  /** Its record in one of our manifests. */
  entry?: ManifestEntry;
  /** Rejects with a `ShotError`. */
  load(known?: KnownImage): Promise<Shot>;
}

/** The other side's image, already checked. Most pairs are equal, and comparing bytes is far quicker than hashing them. */
export interface KnownImage {
  png: Uint8Array;
  sha256: string;
}

export const nothingToClose = (): Promise<void> => Promise.resolve();
