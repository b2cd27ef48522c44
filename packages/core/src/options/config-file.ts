import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../errors.ts';
import { isInside, realPathOf } from '../files/paths.ts';
import { readJsonFile } from '../files/read.ts';
import { CONFIG_FILE } from './defaults.ts';
import type { OptionName, Options } from './schema.ts';

export interface ConfigFile {
  /** As the user would write it. */
  name: string;
  /** Nobody asked for it, so it may come from a stranger's pull request. */
  found: boolean;
  values: Record<string, unknown>;
}

const MAX_CONFIG_BYTES = 32 * 1024 * 1024;

export async function readConfigFile(
  cwd: string,
  named: string | undefined,
  lookForOne: boolean,
): Promise<ConfigFile | null> {
  const found = named === undefined;
  if (found && !(lookForOne && existsSync(path.join(cwd, CONFIG_FILE)))) return null;
  const name = named ?? CONFIG_FILE;
  const content = await readJsonFile(path.resolve(cwd, name), `the config file ${name}`, MAX_CONFIG_BYTES);
  if (typeof content !== 'object' || content === null || Array.isArray(content)) {
    throw new UserError(
      `The config file ${name} does not hold a JSON object.`,
      'Write one such as {"threshold": 0.001}.',
    );
  }
  return { name, found, values: Object.fromEntries(Object.entries(content).filter(([key]) => !/^[$_]/.test(key))) };
}

const PATH_OPTIONS = [
  'base',
  'head',
  'out',
  'baseline',
  'storageState',
  'baseStorageState',
  'headStorageState',
  'sitemap',
  'previous',
  'persistSummary',
  'md',
  'junit',
  'text',
  'zip',
] as const satisfies OptionName[];

/** Keeps a config that was found, not named, from running programs, redirecting the API key or leaving the project. */
export function checkFoundConfig(values: Partial<Options>, cwd: string): void {
  const refuse = (what: string): never => {
    throw new UserError(
      `${CONFIG_FILE} ${what}, which a config that was found, not named, may not do.`,
      `If you trust the file, name it: --config ${CONFIG_FILE}.`,
    );
  };
  if (values.browser !== undefined) refuse('sets "browser"');
  if (values.mql?.endpoint !== undefined) refuse('sets "mql.endpoint"');
  if (values.mql?.apiKey !== undefined) refuse('sets "mql.apiKey"');
  for (const name of PATH_OPTIONS) {
    const written = values[name];
    if (typeof written !== 'string' || /^https?:\/\//i.test(written)) continue;
    const target = realPathOf(path.resolve(cwd, written.replace(/^(site:|shots:|git:[^:]*:)/, '')));
    if (!isInside(realPathOf(cwd), target)) refuse(`points "${name}" outside the working directory (${written})`);
    if (path.relative(realPathOf(cwd), target).split(path.sep).includes('.git')) refuse(`points "${name}" into .git`);
  }
}
