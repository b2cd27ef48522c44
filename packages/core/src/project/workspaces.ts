import path from 'node:path';
import { isFolder, isInside, realPathOf } from '../util/files/paths.ts';
import { dependenciesOf, foldersUpTo, readPackageJson } from './package-json.ts';

/** The folder of a package, found as Node would find it from `project`. */
export const installedPath = (repository: string, project: string, name: string): string | undefined =>
  foldersUpTo(repository, project)
    .map((folder) => path.join(folder, 'node_modules', name))
    .find(isFolder);

/** The monorepo's own packages that an installed project uses, each after those that it uses in turn. */
export function workspacesUsedBy(repository: string, project: string): string[] {
  const seen = new Set([project]);
  const usedBy = (folder: string): string[] =>
    dependenciesOf(readPackageJson(folder)).flatMap((name) => {
      const installed = installedPath(repository, folder, name);
      const found = installed && realPathOf(installed);
      if (!found || seen.has(found) || !isInside(repository, found)) return [];
      seen.add(found);
      return path.relative(repository, found).split(path.sep).includes('node_modules') ? [] : [...usedBy(found), found];
    });
  return usedBy(project);
}
