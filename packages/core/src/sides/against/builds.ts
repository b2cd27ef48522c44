// Gets the builds of base and head: from the cache, or by making them.
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { SideName } from '../../model/summary.ts';
import type { Options } from '../../options/schema.ts';
import { findPackageManager } from '../../project/package-manager.ts';
import { historyToWrite, reportFiles } from '../../store/output/destinations.ts';
import { cacheFolderOf } from '../../util/cache-folder.ts';
import { move } from '../../util/files/move.ts';
import { UserError } from '../../util/errors.ts';
import { sha256 } from '../../util/files/hash.ts';
import { isFolder, isInside, realPathOf } from '../../util/files/paths.ts';
import { writeWhole } from '../../util/files/write.ts';
import type { BuildCache } from './build-cache.ts';
import { buildSite, type Serving } from './build.ts';
import { Copy, type CopyContext } from './copy.ts';
import { untrackedSettings, variablesThatMatter } from './local-settings.ts';
import { choosePackages, providePackages } from './packages.ts';
import type { Repository } from './repository.ts';
import { committedSources, workTreeSources } from './sources.ts';

export interface Build {
  serving: Serving;
  /** Where a server runs. Of a static site only `site` is left. */
  copy: Copy;
  site: string;
}

/** A build may fetch content or print the date, and an old base would then differ from a new head for no reason. */
const BUILD_LIFETIME_MS = 86_400_000;

export async function buildBothSides(
  repository: Repository,
  commit: string,
  contexts: Record<SideName, CopyContext>,
  cache: BuildCache,
  options: Options,
): Promise<Record<SideName, Build>> {
  const { root, project } = repository;
  const sources = { base: committedSources(root, commit), head: await workTreeSources(root, ownFiles(root, options)) };
  const [packages, settings, variables] = await Promise.all([
    choosePackages(repository, sources.base, sources.head),
    untrackedSettings(root),
    variablesThatMatter(root, commit, options.env),
  ]);
  const { build, dist, start } = options;
  const shared = [
    project,
    build,
    dist,
    start,
    process.version,
    variables,
    settings.map(([name, content]) => [name, sha256(content)]),
  ];

  const obtain = async (side: SideName): Promise<Build> => {
    const placesIn = (folder: string): Omit<Build, 'serving'> => ({
      copy: new Copy(path.join(folder, 'repository'), project, contexts[side]),
      site: path.join(folder, 'site'),
    });
    const make = async (folder: string): Promise<Serving> => {
      const { copy, site } = placesIn(folder);
      await sources[side].writeTo(copy.root);
      if (!isFolder(copy.project))
        throw new UserError(
          `On ${copy.context.title}, git has no files in ${project}.`,
          'Name a ref that has this project.',
        );
      for (const [name, content] of settings) await writeWhole(path.join(copy.root, name), content);
      const manager = await findPackageManager(copy.root, copy.project);
      if (manager) await providePackages(copy, manager, packages[side], cache);
      const serving = await buildSite(copy, manager, options);
      if ('dist' in serving) await keepOnlyTheSite(copy, serving.dist, site);
      return serving;
    };
    const entry = await cache.obtain([sources[side].id, packages[side].id, shared], BUILD_LIFETIME_MS, make);
    const places = placesIn(entry.folder);
    if (entry.wasKept) places.copy.announce('using the build of an earlier run');
    return { ...places, serving: entry.content };
  };
  // Head is the likelier to fail, and the user should not wait for base to learn that.
  const head = await obtain('head');
  return { head, base: await obtain('base') };
}

/** What difftool writes in the work tree is no part of the site. */
const ownFiles = (root: string, options: Options): string[] =>
  [
    realPathOf(path.resolve(options.cwd, options.out)),
    path.join(cacheFolderOf(options), 'builds'),
    cacheFolderOf(options),
    ...reportFiles(options),
    ...historyToWrite(options),
  ].filter((place) => isInside(root, place) && !isInside(place, realPathOf(options.cwd)));

async function keepOnlyTheSite(copy: Copy, dist: string, site: string): Promise<void> {
  await move(realPathOf(path.join(copy.project, dist)), site);
  await rm(copy.root, { recursive: true, force: true });
}
