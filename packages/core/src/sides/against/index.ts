// `--against REF`: head is the work tree, base is where it branched from REF, and both are built here.
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { ProgressEvent } from '../../model/progress.ts';
import type { LiveSide, Sides } from '../../model/side.ts';
import type { SideName } from '../../model/summary.ts';
import type { Options } from '../../options/schema.ts';
import { cacheFolderOf } from '../../util/cache-folder.ts';
import { git } from '../../util/git.ts';
import { openBuiltSite } from '../built-site.ts';
import { mountOf } from '../index-page.ts';
import { openLiveSite } from '../live-site.ts';
import { BuildCache } from './build-cache.ts';
import { type Build, buildBothSides } from './builds.ts';
import type { CopyContext } from './copy.ts';
import { branchPoint, findRepository } from './repository.ts';
import { startServer } from './server.ts';

interface Host {
  options: Options;
  signal: AbortSignal;
  emit(event: ProgressEvent): void;
  closeLater(resource: { close(): Promise<void> }): unknown;
}

export async function openAgainst(ref: string, host: Host): Promise<Sides> {
  const { options, signal } = host;
  const repository = await findRepository(options.cwd);
  const commit = options.baseCommit ?? (await branchPoint(repository.root, ref));
  const short = commit.slice(0, 7);
  const context = (side: SideName, title: string): CopyContext => ({
    side,
    title,
    env: options.env,
    signal,
    emit: (event) => host.emit(event),
  });
  const contexts = {
    base: context('base', `base (${ref} at ${short})`),
    head: context('head', 'head (the work tree)'),
  };

  const scratch = options.noCache ? await realpath(await mkdtemp(path.join(tmpdir(), 'difftool-builds-'))) : null;
  const cache = new BuildCache(scratch ?? path.join(cacheFolderOf(options), 'builds'));
  const opened: LiveSide[] = [];
  host.closeLater({
    async close() {
      await Promise.allSettled(opened.map((side) => side.close()));
      await (scratch ? rm(scratch, { recursive: true, force: true }) : cache.close());
    },
  });

  const builds = await buildBothSides(repository, commit, contexts, cache, options);
  // Base alone says where the site is hosted, so that a head which has moved by mistake is seen to break.
  const mount = options.mount ?? ('dist' in builds.base.serving ? mountOf(builds.base.site) : '');
  const open = async (name: SideName, label: string, origin: string): Promise<LiveSide> => {
    const side = await serve(name, label, builds[name], { ...options, mount });
    opened.push(side);
    return { ...side, readAs: `${origin}: ${side.readAs}`, inputs: [] };
  };
  const base = await open('base', ref, `commit ${short}`);
  const head = await open('head', 'work tree', 'with any uncommitted edits');
  const notes = (await differsFrom(repository.root, commit, options))
    ? []
    : [`The work tree is the same as ${ref} at ${short}, so there is no change to check.`];
  return { base: { ...base, commit, notes: [...base.notes, ...notes] }, head };
}

async function serve(
  name: SideName,
  label: string,
  { serving, copy, site }: Build,
  options: Options,
): Promise<LiveSide> {
  if ('dist' in serving) {
    const side = await openBuiltSite({ name, label, real: site, skip: null, otherSide: null }, options);
    return { ...side, readAs: `${serving.dist}, ${side.readAs}` };
  }
  const server = await startServer(copy, serving.start, options.wait);
  const side = openLiveSite(name, new URL(options.mount || '/', server.url).href);
  return { ...side, label, readAs: `served by ${serving.start}`, needsCrawl: true, close: () => server.close() };
}

/** `git status` is asked, since `git diff` would write to the index. */
async function differsFrom(root: string, commit: string, { cwd, out }: Options): Promise<boolean> {
  const trees = await git(['rev-parse', 'HEAD^{tree}', `${commit}^{tree}`], root);
  const changes = await git(['--no-optional-locks', 'status', '--porcelain', '-z', '--untracked-files=normal'], root);
  const output = `?? ${path.relative(root, path.resolve(cwd, out)).replaceAll(path.sep, '/')}/`;
  return new Set(trees.split('\n')).size > 1 || changes.split('\0').some((change) => change && change !== output);
}
