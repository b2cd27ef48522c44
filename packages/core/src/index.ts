// The library. But for `compare`, each function takes the CLI's options in camelCase, and reads the environment and the config file as it does.
import { type ApproveResult, approveWithOptions } from './commands/approve/approve.ts';
import type { Picks } from './commands/approve/choose.ts';
import { type CaptureResult, captureWithOptions } from './commands/capture.ts';
import { mergeWithOptions, optionsForMerge } from './commands/merge.ts';
import { optionsForRun } from './commands/run/prepare.ts';
import { runWithOptions } from './commands/run/run.ts';
import type { RunHooks } from './model/progress.ts';
import type { Summary } from './model/summary.ts';
import type { VariantAxis } from './model/variant.ts';
import { type OptionsContext, resolveOptions } from './options/resolve.ts';
import type { Options, OptionsInput } from './options/schema.ts';

export { compare, type CompareOptions, type CompareResult, type ImageInput } from './commands/compare-images.ts';
export { UserError } from './util/errors.ts';
export type { ApproveResult, CaptureResult, OptionsInput };
export type { CapturedRoute, ProgressEvent } from './model/progress.ts';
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
} from './model/summary.ts';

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
  captureWithOptions(...(await resolve({ ...options, head: side })));

/** Copies the head shots of the run in `folder` into its baseline. No config file is looked for. */
export const approve = async (
  folder: string,
  { cause, name, shots, ...options }: Picks & Pick<OptionsInput, 'routes' | 'baseline' | VariantAxis> & RunContext = {},
): Promise<ApproveResult> =>
  approveWithOptions(folder, { cause, name, shots }, ...(await resolve({ ...options, findConfig: false })));

/** Joins the output folders of a run's shards in `options.out`. */
export async function merge(folders: string[], options: OptionsInput & RunContext = {}): Promise<Summary> {
  return mergeWithOptions(folders, ...(await resolve(options, (...given) => optionsForMerge(folders, ...given))));
}
