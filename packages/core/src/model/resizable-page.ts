import type { Snapshot } from '@difftool/injected';

/** A page that is loaded, and can be laid out at any width without a shot. */
export interface ResizablePage {
  /** The narrowest width of each of its own layouts, in CSS pixels. */
  breakpoints: number[];
  /** It has no rules, so it can give defects but not causes. */
  snapshotAt(width: number): Promise<Snapshot>;
}
