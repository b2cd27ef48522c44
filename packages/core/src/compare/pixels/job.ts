import type { Band, Box, Change, SideName, Size } from '../../summary.ts';

export interface PixelJob {
  /** PNG bytes. The caller keeps using them afterwards. */
  base: Uint8Array;
  head: Uint8Array;
  /** Base has matched its recorded hash, so its own checksums can tell nothing more. */
  isBaseVerified?: boolean;
  pixelThreshold: number;
  align: boolean;
  /** The route's pass limit: counting position for position may stop once it is passed. */
  threshold: number;
  /** Areas left out of the count and of `changes`, in each side's own pixels. */
  ignore: { base: Box[]; head: Box[] };
  /** When to draw diff.png and review.png. `changed` means that there is a change or a size difference. */
  draw: 'always' | 'changed' | 'never';
}

export interface PixelResult {
  baseSize: Size;
  headSize: Size;
  diffPixels: number;
  totalPixels: number;
  /** Whether the pair is above `threshold` position for position, which alignment must not turn into a pass. */
  differsUnaligned: boolean;
  changes: Omit<Change, 'causes'>[];
  bands: Band[];
  /** PNG bytes. */
  images: { diff: Uint8Array; review: Uint8Array } | null;
}

/** What a comparer needs to know to choose between this thread and workers. */
export interface Workload {
  /** Set while this thread has other work that must not wait, such as driving a browser. */
  keepMainThreadFree: boolean;
  pairs: number;
}

export interface PixelComparer {
  /** Rejects with a `ShotError` of code `unreadable` that names the side. */
  compare(job: PixelJob): Promise<PixelResult>;
  /** A review.png for a route that has only this side's shot. Rejects as `compare` does. */
  drawAlone(png: Uint8Array, side: SideName): Promise<Uint8Array>;
  close(): Promise<void>;
}
