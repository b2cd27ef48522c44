// The library. Each function takes the CLI's options in camelCase, and reads the environment and the config file as it does.
import type { ApproveResult } from './approve.ts';
import { type OptionsContext, resolveOptions } from './options/resolve.ts';
import type { Options, OptionsInput } from './options/schema.ts';
import { optionsForRun } from './prepare.ts';
import type { RunHooks } from './progress.ts';
import { runWithOptions } from './run.ts';
import type { CaptureResult } from './save.ts';
import type { Summary } from './summary.ts';

export { UserError } from './errors.ts';
export type { ApproveResult, CaptureResult, OptionsInput };
export type { CapturedRoute, ProgressEvent } from './progress.ts';
export type {
  Band,
  Box,
  Cause,
  Change,
  Drift,
  ErrorCode,
  Gate,
  IgnoredArea,
  Regression,
  RouteError,
  RouteResult,
  RouteStatus,
  SideName,
  Size,
  Summary,
  Verdict,
} from './summary.ts';

export type RunContext = RunHooks & Pick<OptionsContext, 'cwd' | 'env' | 'findConfig'>;

/** The context may stand among the options, or apart from them. */
async function resolve(
  { onProgress, signal, cwd, env, findConfig, ...input }: OptionsInput & RunContext,
  read: (input: object, context: OptionsContext) => Promise<Options> = resolveOptions,
): Promise<[Options, RunHooks]> {
  return [await read(input, { cwd, env, findConfig }), { onProgress, signal }];
}

/** Compares two sides, writes the output folder and returns the summary. Throws `UserError` when nothing could run. */
export const run = async (options: OptionsInput & RunContext, context?: RunContext): Promise<Summary> =>
  runWithOptions(...(await resolve({ ...options, ...context }, optionsForRun)));

/** Saves a site's shots and a manifest in `options.out`. */
export const capture = async (side: string, options: OptionsInput & RunContext): Promise<CaptureResult> =>
  (await import('./save.ts')).captureWithOptions(...(await resolve({ ...options, head: side })));

/** Copies the head shots of the run in `folder` into its baseline. No config file is looked for. */
export const approve = async (
  folder: string,
  options: Pick<OptionsInput, 'routes' | 'baseline'> & RunContext = {},
): Promise<ApproveResult> =>
  (await import('./approve.ts')).approveWithOptions(folder, ...(await resolve({ ...options, findConfig: false })));

/** Joins the output folders of a run's shards in `options.out`. */
export async function merge(folders: string[], options: OptionsInput & RunContext = {}): Promise<Summary> {
  const { mergeWithOptions, optionsForMerge } = await import('./merge.ts');
  return mergeWithOptions(folders, ...(await resolve(options, (...given) => optionsForMerge(folders, ...given))));
}
