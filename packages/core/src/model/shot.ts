import type { Snapshot } from '@difftool/injected';
import type { Box } from './summary.ts';
import type { PageFacts } from './visit.ts';

/** What every kind of side yields for a pair. */
export interface Shot {
  png: Uint8Array;
  /** Null for a plain image. */
  page: PageFacts | null;
  /** Areas that were painted over (`mask`) or hidden (`overlay`), in the image's pixels. */
  covered: { reason: 'mask' | 'overlay'; selector: string; box: Box }[];
  notes: string[];
  /** Set when a request failed in a way that often passes: the milliseconds that the server asked to wait. */
  retryDelay?: number;
  /** Taken on demand, since most pairs are equal and need none. Works until `release`, and is remembered. */
  snapshot(): Promise<Snapshot | null>;
  /** Why `snapshot` gave null, where there should have been one. */
  snapshotFailure?: () => string | undefined;
  /** Gives back the browser page that is held still for `snapshot`. Safe to call twice. */
  release(): void;
}

export const areSameShot = (a: Shot, b: Shot): boolean => Buffer.compare(a.png, b.png) === 0;
