import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../util/errors.ts';
import { isInGitFolder, isInside, realPathOf } from '../util/files/paths.ts';
import { readJsonFile } from '../util/files/read.ts';
import { withoutSecrets, withScheme } from '../util/address.ts';
import { splitPrefix } from '../model/side-prefix.ts';
import { CONFIG_FILE } from '../model/defaults.ts';
import type { OptionName, Options } from './schema.ts';

export interface ConfigFile {
  /** As the user would write it. */
  name: string;
  /** Nobody asked for it, so it may come from a stranger's pull request. */
  found: boolean;
  values: Record<string, unknown>;
}

export const MAX_CONFIG_BYTES = 32 * 1024 * 1024;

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

/** These may be an address, or have a prefix. Any other option that looks so is still a path. */
const SIDE_OPTIONS = ['base', 'head', 'baseline'] as const satisfies OptionName[];

const FILE_OPTIONS = [
  'out',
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
  'cacheDir',
] as const satisfies OptionName[];

/** The options that say what a run reads and where it writes. */
export const PLACE_OPTIONS: ReadonlySet<string> = new Set([...SIDE_OPTIONS, ...FILE_OPTIONS]);

const pathInSide = (written: string): string => splitPrefix(written).rest.replace(/^git:[^:]*:/, '');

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
  const root = realPathOf(cwd);
  const check = (name: OptionName, file: string): void => {
    const target = realPathOf(path.resolve(cwd, file));
    if (!isInside(root, target)) refuse(`points "${name}" outside the working directory (${withoutSecrets(file)})`);
    if (isInGitFolder(path.relative(root, target))) refuse(`points "${name}" into .git`);
  };
  for (const name of SIDE_OPTIONS) {
    const written = values[name];
    if (written !== undefined && !withScheme(written)) check(name, pathInSide(written));
  }
  for (const name of FILE_OPTIONS) {
    const written = values[name];
    if (typeof written === 'string') check(name, written);
  }
}
