import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { difftool, scratchFolder } from '@difftool/testkit';

/** The environment of a run that has the cache on, and empty. */
export const withNewCache = () => ({ DIFFTOOL_NO_CACHE: '', DIFFTOOL_CACHE_DIR: scratchFolder() });

/** Runs the CLI with one cache, as often as it is called. */
export function withOneCache() {
  const cache = scratchFolder();
  const run = (args, setup = {}) =>
    difftool([...args, '--cache-dir', cache], { ...setup, env: { DIFFTOOL_NO_CACHE: '', ...setup.env } });
  return Object.assign(run, { cache });
}

export const reusedIn = ({ summary }) =>
  Object.fromEntries(summary.routes.map(({ route, reused }) => [route, reused.join(' ')]));

/** All that a run found, with a digest of each image in the place of its path. */
export function resultOf({ code, out, summary }) {
  const digestOf = (file) =>
    file &&
    createHash('sha256')
      .update(readFileSync(path.join(out, file)))
      .digest('hex');
  const routes = summary.routes.map(({ reused: _reused, images, ...route }) => ({
    ...route,
    images: Object.fromEntries(Object.entries(images).map(([name, file]) => [name, digestOf(file)])),
  }));
  return { code, routes, causes: summary.causes, notes: summary.notes };
}
