import type { FilePatch } from './changed-file.ts';
import type { ErrorCode, RouteResult, SideName } from './summary.ts';
import type { VariantLabels } from './variant.ts';

export interface CapturedRoute extends VariantLabels {
  route: string;
  url: string;
  notes: string[];
  error: { code: ErrorCode; message: string } | null;
}

export type ProgressEvent =
  /** How a side was read, such as "a live site". */
  | { type: 'side'; side: SideName; label: string; readAs: string }
  | { type: 'provider'; provider: 'browser' | 'microlink'; reason: string }
  /** Under `--against`: a step in making a side, such as the command that now runs, and each line that it prints. */
  | { type: 'build'; side: SideName; step: string }
  | { type: 'build-output'; side: SideName; line: string }
  | { type: 'notice'; message: string }
  | { type: 'planned'; total: number }
  | { type: 'route'; done: number; total: number; result: Omit<RouteResult, 'changes' | 'defects'> }
  /** From `capture`, in place of `route`. */
  | { type: 'captured'; done: number; total: number; route: CapturedRoute };

export interface RunHooks {
  onProgress?: (event: ProgressEvent) => void;
  /** Aborting stops the run, closes the browser and rejects with the signal's reason. No summary is written. */
  signal?: AbortSignal;
  /** What head changed, in place of git's account unless it is null. Called only when there are causes to look up. */
  changedFiles?: () => Promise<FilePatch[] | null>;
  /** Where shots are remembered, in place of the cache folder. Called only by a run that may keep some. */
  shotFolder?: () => Promise<string>;
}
