import type { Snapshot } from '@difftool/injected';
import type { CoveredArea } from './covered.ts';
import type { LoadHistory, PageInputs } from './page-inputs.ts';
import type { ScrolledContent } from './scrolled.ts';
import type { PageFacts } from './visit.ts';

/** What every kind of side yields for a pair. */
export interface Shot {
  png: Uint8Array;
  /** Null for a plain image. */
  page: PageFacts | null;
  covered: CoveredArea[];
  /** Set when the page has scrollers that hide something. `read` works as long as `snapshot` does. */
  scrolled?: { hash: string; read(): Promise<ScrolledContent | null> };
  notes: string[];
  /** The addresses of the page's own scripts and style sheets, whose source maps may explain a change. */
  code?: ReadonlySet<string>;
  /** Set when a request failed in a way that often passes: the milliseconds that the server asked to wait. */
  retryDelay?: number;
  /** Set when it was asked for, and the same answers to the same requests would surely give the same shot. */
  inputs?: PageInputs;
  history?: LoadHistory;
  /** Taken on demand, since most pairs are equal and need none. Works until `release`, and is remembered. */
  snapshot(): Promise<Snapshot | null>;
  /** Why `snapshot` gave null, where there should have been one. */
  snapshotFailure?: () => string | undefined;
  /** Gives back the browser page that is held still for `snapshot`. Safe to call twice. */
  release(): void;
}

export const areSameShot = (a: Shot, b: Shot): boolean =>
  Buffer.compare(a.png, b.png) === 0 && a.scrolled?.hash === b.scrolled?.hash;
