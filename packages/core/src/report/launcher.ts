import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Options } from '../options/schema.ts';
import { builtFile } from '../util/built-file.ts';
import { realPathOf, withForwardSlashes } from '../util/files/paths.ts';

/** Without `--no-install`, npx would fetch whichever package has this name. */
export const INSTALLED_LAUNCHER = ['npx', '--no-install', 'difftool'];

const isInstalledAbove = (folder: string): boolean =>
  existsSync(path.join(folder, 'node_modules/.bin/difftool')) ||
  (path.dirname(folder) !== folder && isInstalledAbove(path.dirname(folder)));

/**
 * The words that start difftool in the project's folder. A report from CI is read on another machine, in a checkout.
 * Reports get passed on, so a path in them is relative.
 */
export function launcherFor({ cwd, env }: Pick<Options, 'cwd' | 'env'>): string[] {
  if (env.CI || isInstalledAbove(cwd)) return INSTALLED_LAUNCHER;
  return ['node', withForwardSlashes(path.relative(realPathOf(cwd), builtFile('../packages/cli/bin/cli.js')))];
}
