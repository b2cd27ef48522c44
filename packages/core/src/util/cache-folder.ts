import path from 'node:path';
import envPaths from 'env-paths';
import { realPathOf } from './files/paths.ts';

/** Where results are remembered between runs: `--cache-dir`, or the system's place for a user's caches. */
export const cacheFolderOf = ({ cwd, cacheDir }: { cwd: string; cacheDir?: string }): string =>
  realPathOf(path.resolve(cwd, cacheDir ?? envPaths('difftool', { suffix: '' }).cache));
