// Builds one side in its copy, and works out how the result is served.
import path from 'node:path';
import type { Options } from '../../options/schema.ts';
import { findBuildCommand, findStartCommand } from '../../project/commands.ts';
import { readPackageJson } from '../../project/package-json.ts';
import type { PackageManager } from '../../project/package-manager.ts';
import { hasServerBeside, indexPagesIn, siteFoldersAmong } from '../../project/site-folder.ts';
import { workspacesUsedBy } from '../../project/workspaces.ts';
import { UserError } from '../../util/errors.ts';
import { isFolder, resolveInside } from '../../util/files/paths.ts';
import type { Copy } from './copy.ts';

export type BuildSettings = Pick<Options, 'build' | 'dist' | 'start'>;

/** Static files in a folder relative to the project, or a command that serves the site. */
export type Serving = { dist: string } | { start: string };

export async function buildSite(copy: Copy, manager: PackageManager | null, settings: BuildSettings): Promise<Serving> {
  const remedy =
    copy.context.side === 'head'
      ? 'Mend the build, or name another with --build. It gets no file that git ignores, except .env files.'
      : 'Name a ref that builds, or another command with --build. It gets no file that git ignores, except .env files.';
  const usual = findBuildCommand(copy.project, manager);
  const command = settings.build ?? usual;
  // A command of the user's own, such as Turborepo's, builds what it needs itself.
  if (manager && command === usual) {
    const libraries = workspacesUsedBy(copy.root, copy.project).filter((each) => readPackageJson(each)?.scripts.build);
    for (const folder of libraries) await copy.run(manager.run('build'), { folder, remedy });
  }
  const before = indexPagesIn(copy.project);
  if (command !== null) await copy.run(command, { remedy });

  if (settings.start !== undefined) return { start: settings.start };
  if (settings.dist !== undefined) return { dist: checkedDist(copy, settings.dist) };
  const written = [...indexPagesIn(copy.project)].filter(([folder, time]) => before.get(folder) !== time);
  const start = findStartCommand(copy.project, manager);
  // With no output and no server, the pages are written by hand, and the build at most makes their styles.
  const pages = written.length > 0 || start !== null ? written : [...before];
  return chooseServing(copy, siteFoldersAmong(pages.map(([folder]) => folder)), start, command);
}

function checkedDist({ root, project, context }: Copy, dist: string): string {
  const folder = path.isAbsolute(dist) ? null : resolveInside(root, path.relative(root, path.join(project, dist)));
  if (folder && isFolder(folder)) return dist;
  const [found] = siteFoldersAmong([...indexPagesIn(project).keys()].filter((each) => each !== '.'));
  throw new UserError(
    `On ${context.title}, the build left no folder ${dist}.`,
    `--dist is relative to the working directory, and inside the repository.${found ? ` There is a site in ${found}.` : ''}`,
  );
}

function chooseServing(copy: Copy, folders: string[], start: string | null, command: string | null): Serving {
  const [dist, ...others] = folders;
  const { title } = copy.context;
  if (others.length > 0) {
    throw new UserError(
      `On ${title}, several folders could be the site: ${folders.join(', ')}.`,
      'Name one with --dist, or run difftool in the folder of its package.',
    );
  }
  if (start !== null && (dist === undefined || hasServerBeside(path.join(copy.project, dist)))) return { start };
  if (dist !== undefined) return { dist };
  throw new UserError(
    command === null
      ? `On ${title}, this folder has no build script, no start script and no index.html.`
      : `On ${title}, "${command}" wrote no index.html, and there is no start script.`,
    "Run difftool in the site's own folder, or say how it is made with --build, and --dist or --start.",
  );
}
