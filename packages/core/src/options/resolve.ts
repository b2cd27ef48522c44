import { reconcileLimits } from '../model/limits.ts';
import type { Environment } from '../util/environment.ts';
import { VARIANT_AXES } from '../model/variant.ts';
import { UserError } from '../util/errors.ts';
import { toBoolean } from '../util/values.ts';
import { withAgainst } from './against.ts';
import { checkFoundConfig, readConfigFile } from './config-file.ts';
import { explainIssue } from './explain-issue.ts';
import { type OptionName, type Options, optionsSchema } from './schema.ts';
import { withSecrets } from './secrets.ts';
import { readStorageState, secretsInStates } from './storage-state.ts';

export interface OptionsContext {
  /** Default: the process's. */
  cwd?: string;
  /** Default: the process's. */
  env?: Environment;
  /** False reads only a config file that is named. */
  findConfig?: boolean;
  /** False leaves out headers, cookies and the login, for `approve` and `merge`. */
  signsIn?: boolean;
  /** Replaces the default failing limit without counting as the user's choice. */
  defaultWarningThreshold?: number;
  /** How messages name an option that the caller passed, such as `--threshold`. */
  nameOf?: (key: string) => string;
}

type Values = Partial<Options>;

const ENVIRONMENT_NAMES: Record<string, string> = {
  threshold: 'MICROLINK_DIFF_THRESHOLD',
  warningThreshold: 'MICROLINK_DIFF_WARNING_THRESHOLD',
  browser: 'DIFFTOOL_BROWSER',
  cacheDir: 'DIFFTOOL_CACHE_DIR',
  noCache: 'DIFFTOOL_NO_CACHE',
};

/** In the environment, a switch is mostly written as 1 or 0. */
function readVariable(key: string, written = ''): string | boolean | undefined {
  const value = written.trim();
  return key === 'noCache' && /^[01]$/.test(value) ? value === '1' : value || undefined;
}

// Compiling a fast path takes longer than the one parse that it would serve.
const ONCE = { jitless: true };

const NEGATED: Record<string, OptionName> = {
  align: 'noAlign',
  autoIgnore: 'noAutoIgnore',
  history: 'noHistory',
  cache: 'noCache',
};

/** Checks the caller's options, the environment and the config file, which win in that order. */
export async function resolveOptions(input: object, context: OptionsContext = {}): Promise<Options> {
  const { cwd = process.cwd(), env = process.env, nameOf = (key) => `"${key}"` } = context;
  const { config: namedConfig, ...passed }: { config?: string } = input;
  const config = await readConfigFile(cwd, namedConfig, context.findConfig ?? true);

  const fromCaller = parseLayer(passed, nameOf);
  const variables = Object.entries(ENVIRONMENT_NAMES).map(([key, name]) => [key, readVariable(key, env[name])]);
  const fromEnvironment = parseLayer(Object.fromEntries(variables), (key) => ENVIRONMENT_NAMES[key] ?? key);
  const fromConfig = config ? parseLayer(config.values, (key) => `"${key}" in ${config.name}`) : {};
  if (config?.found) checkFoundConfig(fromConfig, cwd);

  const overlaid = [fromConfig, fromEnvironment, fromCaller].reduce(overlay);
  const chosen = withAgainst(overlaid, fromCaller, config, nameOf);
  const mql = {
    ...fromConfig.mql,
    ...microlinkAccess(env),
    ...fromCaller.mql,
  };
  const defaults = optionsSchema.parse({ warningThreshold: context.defaultWarningThreshold }, ONCE);
  const written = {
    ...defaults,
    ...chosen,
    ...reconcileLimits(
      { threshold: chosen.threshold, warningThreshold: chosen.maxDiff ?? chosen.warningThreshold },
      defaults,
    ),
    mql,
    cwd,
    env,
    given: new Set(Object.keys(chosen) as OptionName[]),
    configFile: config?.name ?? null,
    storageStates: new Map(),
  };
  const options = withSecrets(written, context.signsIn !== false);
  checkCombinations(options, fromCaller);
  const states = [options.storageState, options.baseStorageState, options.headStorageState].filter(
    (file) => file !== undefined,
  );
  if (states.length === 0 || context.signsIn === false) return options;
  const storageStates = new Map(
    await Promise.all(states.map(async (file) => [file, await readStorageState(file, cwd)] as const)),
  );
  return { ...options, storageStates, secrets: [...options.secrets, ...secretsInStates([...storageStates.values()])] };
}

/** There is no shot without one of each. Any other list may be emptied, to undo a weaker source's or a saved one. */
const NEVER_EMPTY = new Set<string>(VARIANT_AXES);

/** Checks one source, and keeps only what it sets. */
function parseLayer(written: Record<string, unknown>, where: (key: string) => string): Values {
  const entries = Object.entries(written)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(unnegated);
  if (entries.length === 0) return {};
  const values = Object.fromEntries(entries);
  const result = optionsSchema.safeParse(values, { ...ONCE, reportInput: true });
  if (!result.success) throw explainIssue(result.error.issues[0]!, values, where);
  const set: Values = Object.fromEntries(
    Object.entries(result.data).filter(
      ([key, value]) => key in values && !(NEVER_EMPTY.has(key) && Array.isArray(value) && value.length === 0),
    ),
  );
  for (const [first, second] of ALTERNATIVES) {
    if (first in set && second in set)
      throw new UserError(
        `${where(first)} and ${where(second)} cannot be used together.`,
        'They set the same thing: keep one.',
      );
  }
  return set;
}

/** Reads `"align": false` as `"noAlign": true`: people spell a `--no-…` flag both ways. */
function unnegated([key, value]: [string, unknown]): [string, unknown] {
  const isOn = Object.hasOwn(NEGATED, key) ? toBoolean(String(value)) : undefined;
  return isOn === undefined ? [key, value] : [NEGATED[key]!, !isOn];
}

/** Two names for one setting. A stronger source's choice of either replaces both. */
const ALTERNATIVES = [
  ['maxDiff', 'warningThreshold'],
  ['baseline', 'base'],
  ['dist', 'start'],
] as const;

function overlay(weaker: Values, stronger: Values): Values {
  const replaced = new Set<string>(ALTERNATIVES.filter((names) => names.some((name) => name in stronger)).flat());
  return { ...Object.fromEntries(Object.entries(weaker).filter(([key]) => !replaced.has(key))), ...stronger };
}

function microlinkAccess(env: Environment): { apiKey?: string; endpoint?: string } {
  const apiKey = env.MICROLINK_API_KEY?.trim();
  const endpoint = env.MICROLINK_ENDPOINT?.trim();
  if (endpoint && !/^https?:$/.test(URL.parse(endpoint)?.protocol ?? '')) {
    throw new UserError(
      'MICROLINK_ENDPOINT is not an http or https address.',
      'Write one such as https://pro.microlink.io.',
    );
  }
  return { ...(apiKey && { apiKey }), ...(endpoint && { endpoint }) };
}

function checkCombinations(options: Options, fromCaller: Values): void {
  const { given, mql } = options;
  const refuse = (problem: string, remedy: string): never => {
    throw new UserError(problem, remedy);
  };
  if (options.noHistory && options.failOnRegression) {
    refuse('--fail-on-regression needs the history that --no-history turns off.', 'Keep one of the two.');
  }
  if (given.has('viewport') && (mql.viewport || mql.device)) {
    refuse('The viewport is given both with --viewport and in --mql.', 'Keep one of the two.');
  }
  if (given.has('colorScheme') && mql.colorScheme) {
    refuse('The colour scheme is given both with --color-scheme and in --mql.', 'Keep one of the two.');
  }
  // One in the environment or a config file stands for all runs, whatever their engines.
  if (fromCaller.browser !== undefined && !options.engine.includes('chromium')) {
    refuse('--browser names a Chromium, which --engine leaves out.', 'To name a Firefox, set DIFFTOOL_FIREFOX.');
  }
  const toStdout = (['md', 'junit', 'text'] as const)
    .filter((name) => options[name] === '-')
    .map((name) => `--${name} -`);
  if (options.json) toStdout.push('--json');
  if (toStdout.length > 1)
    refuse(`${toStdout.join(' and ')} would share the standard output.`, 'Give all but one of them a file.');
}
