import type { RouteResult, SideName } from './summary.ts';

export type ProgressEvent =
  /** How a side was read, such as "a live site". */
  | { type: 'side'; side: SideName; label: string; readAs: string }
  | { type: 'provider'; provider: 'browser' | 'microlink'; reason: string }
  | { type: 'notice'; message: string }
  | { type: 'planned'; total: number }
  | { type: 'route'; done: number; total: number; result: Omit<RouteResult, 'changes'> };

export interface RunHooks {
  onProgress?: (event: ProgressEvent) => void;
  /** Aborting stops the run, closes the browser and rejects with the signal's reason. No summary is written. */
  signal?: AbortSignal;
}
