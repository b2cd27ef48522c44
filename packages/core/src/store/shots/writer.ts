import type { ShotDetails } from '../../model/manifest.ts';

export interface ShotToSave {
  /** For a plain image it may be a JPEG or a WebP. Null only for a capture that failed. */
  png: Uint8Array | null;
  /** Packed. */
  snapshot: Uint8Array | null;
  /** Null for a plain image. */
  details: ShotDetails | null;
}

/** Changes a set of saved shots. Nothing shows before `commit`, and a kill at any moment leaves every shot whole. */
export interface ShotWriter {
  /** `file` names a plain image in its folder; a manifest goes by the shot's details. */
  put(file: string, shot: ShotToSave): Promise<void>;
  /** `key` is the shot's `shotId`. */
  drop(file: string, key: string): void;
  commit(): Promise<void>;
  close(): void;
}
