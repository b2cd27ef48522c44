import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Options } from '../options/schema.ts';
import { builtFile } from '../util/built-file.ts';

/** Without `--no-install`, npx would fetch whichever package has this name. */
export const INSTALLED_LAUNCHER = ['npx', '--no-install', 'difftool'];

const isInstalledAbove = (folder: string): boolean =>
  existsSync(path.join(folder, 'node_modules/.bin/difftool')) ||
  (path.dirname(folder) !== folder && isInstalledAbove(path.dirname(folder)));

/** The words that start difftool in a terminal. A report from CI is read on another machine, in a checkout. */
export const launcherFor = ({ cwd, env }: Pick<Options, 'cwd' | 'env'>): string[] =>
  env.CI || isInstalledAbove(cwd) ? INSTALLED_LAUNCHER : ['node', builtFile('../packages/cli/bin/cli.js')];
