// Where a build put its site, told by what it wrote and not by a list of frameworks.
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { isFolder } from '../util/files/paths.ts';

/** Other hidden folders, such as `.next` and `.svelte-kit`, hold pages that only their server can serve. */
const HIDDEN_OUTPUTS = ['.output', '.vitepress', '.vuepress'];
const USUAL_NAMES = /^(dist|build|out|_site|site|public|www)$/;
const DEEPEST = 5;

/** When each `index.html` below a folder was written, by its folder's relative path with forward slashes. */
export function indexPagesIn(project: string, relative = '.', depth = 0): Map<string, number> {
  const pages = readdirSync(path.join(project, relative), { withFileTypes: true }).flatMap(
    (entry): [string, number][] => {
      const { name } = entry;
      if (name === 'index.html' && entry.isFile())
        return [[relative, statSync(path.join(project, relative, name)).ctimeMs]];
      const isSearched = name.startsWith('.') ? HIDDEN_OUTPUTS.includes(name) : name !== 'node_modules';
      return entry.isDirectory() && isSearched && depth < DEEPEST
        ? [...indexPagesIn(project, path.posix.join(relative, name), depth + 1)]
        : [];
    },
  );
  return new Map(pages);
}

/** The folders that could be the site, given those in which the build wrote an `index.html`. One is an answer. */
export function siteFoldersAmong(written: string[]): string[] {
  if (written.includes('.')) return ['.'];
  const tops = written.filter((folder) => !written.some((other) => folder.startsWith(`${other}/`)));
  const usual = tops.filter((folder) => USUAL_NAMES.test(path.posix.basename(folder)));
  if (usual.length > 0) return usual;
  // A site in several languages may have no page at its top.
  const parents = [...new Set(tops.map((folder) => path.posix.dirname(folder)))];
  return tops.length > 1 && parents.length === 1 && USUAL_NAMES.test(parents[0]!) ? parents : tops;
}

/** As `build/client` has `build/server`: the static files are then only a part of the site. */
export const hasServerBeside = (site: string): boolean =>
  /^(client|browser|public)$/.test(path.basename(site)) && isFolder(path.join(site, '../server'));
