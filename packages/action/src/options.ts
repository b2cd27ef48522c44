// Turns the step's inputs into core's options.
import { mkdirSync, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { getInput } from '@actions/core';
import {
  type Environment,
  kebabCase,
  optionFields,
  type Options,
  resolveOptions,
  type Summary,
  toBoolean,
  UserError,
} from '@difftool/core/internal';
import { isPrivileged } from './github/event.ts';
import { input } from './inputs.ts';
import { annotate } from './log.ts';

export const DEFAULT_WARNING_THRESHOLD = 0.05;

export const OPTION_KEYS = [...Object.keys(optionFields), 'config'];

const FILES_OF_SECRETS = ['storageState', 'baseStorageState', 'headStorageState', 'config'];
const LONGEST_PATH = 255;

export async function readOptions(eventName: string): Promise<Options> {
  // The runner passes an input that is not set, and a secret that a fork does not get, as an empty string.
  const written = Object.fromEntries(OPTION_KEYS.map((key) => [key, getInput(kebabCase(key)) || undefined]));
  for (const key of FILES_OF_SECRETS) refuseContent(key, written[key]);
  const resolve = (signsIn: boolean): Promise<Options> =>
    resolveOptions(
      { ...written, viewport: written.viewport ?? viewportFromParts() },
      {
        cwd: workingDirectory(),
        env: environment(),
        findConfig: !isPrivileged(eventName),
        defaultWarningThreshold: DEFAULT_WARNING_THRESHOLD,
        nameOf: (key) => `the input ${kebabCase(key)}`,
        signsIn,
      },
    );
  // A job that merges may lack the secrets that a shared config asks for. One that has them keeps its run private.
  const options = await (input('merge').length > 0 ? resolve(true).catch(() => resolve(false)) : resolve(true));
  if (options.failOnRegression && !options.shard) requirePrevious(options);
  return options.given.has('out') ? options : { ...options, out: newTemporaryFolder('run-') };
}

function workingDirectory(): string {
  const written = input('working-directory') ?? '.';
  if (statSync(written, { throwIfNoEntry: false })?.isDirectory()) return path.resolve(written);
  throw new UserError(
    `The input working-directory names ${written}, which is no folder.`,
    'Check it, and the checkout.',
  );
}

/** `github` is on by default here, unlike in the CLI. Until the options are read, only the input can say. */
export const wantsJobSummary = (options?: Options): boolean =>
  options ? options.github || !options.given.has('github') : toBoolean(getInput('github')) !== false;

/** The message about a missing file would put the secret in the comment, where the runner masks nothing. */
function refuseContent(key: string, written = ''): void {
  if (!/[{"\n]/.test(written) && written.length <= LONGEST_PATH) return;
  throw new UserError(
    `The input ${kebabCase(key)} takes the path of a file, not what the file holds.`,
    'Write the file in an earlier step, and give its path.',
  );
}

/** A job starts with no history, so the gate would pass every time. */
export function requirePrevious(options: Options): void {
  if (options.previous !== undefined) return;
  throw new UserError(
    'In the Action, fail-on-regression needs the input previous: a job keeps no history of its own.',
    'Restore a history file with actions/cache, and name it in previous and persist-summary.',
  );
}

/** The shards have judged their routes already. */
export function warnOfUnusedLimits(options: Options, merged: Summary): void {
  for (const key of ['threshold', 'warningThreshold', 'pixelThreshold'] as const) {
    const name = kebabCase(key);
    if (!getInput(name) || options[key] === merged[key]) continue;
    annotate(
      'warning',
      `The input ${name} (${options[key]}) has no effect on a merge: the shards used ${merged[key]}. Give it to the steps with shard.`,
    );
  }
}

/** Early releases of microlinkhq/difftool took the viewport as two inputs. */
export const VIEWPORT_INPUTS = ['viewport-width', 'viewport-height'];

function viewportFromParts(): string | undefined {
  const [width, height] = VIEWPORT_INPUTS.map((name) => getInput(name));
  return width || height ? `${width || 1280}x${height || 800}` : undefined;
}

/** Without the step's inputs and the runner's tokens, which `${NAME}` in a config could otherwise send anywhere. */
function environment(): Environment {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(INPUT|ACTIONS)_/i.test(name));
  const apiKey = input('microlink-api-key');
  return { ...Object.fromEntries(inherited), ...(apiKey && { MICROLINK_API_KEY: apiKey }) };
}

export const temporaryFolder = (): string => path.join(process.env.RUNNER_TEMP || tmpdir(), 'microlink-difftool');

/** Outside the workspace, and apart from other steps of the same job. */
export function newTemporaryFolder(prefix: string): string {
  mkdirSync(temporaryFolder(), { recursive: true });
  return mkdtempSync(path.join(temporaryFolder(), prefix));
}

export const outputFolderOf = (options: Options): string => path.resolve(options.cwd, options.out);
