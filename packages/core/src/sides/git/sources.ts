import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../util/errors.ts';
import { isInside, realPathOf } from '../../util/files/paths.ts';
import { withBlobs } from './blobs.ts';
import type { GitFile } from './copy.ts';
import { git, gitRecords } from '../../util/git.ts';

const SYMLINK_MODE = '120000';

/** The files at or below `from` in a commit. What a submodule holds is not among them. */
export async function* committedFiles(repository: string, ref: string, from: string): AsyncGenerator<GitFile> {
  const tree = await revision(repository, `${ref}^{tree}`);
  if (!tree) throw new UserError(`The repository has no ref "${ref}".`, await remedyForMissing(repository, ref));
  const entries = (await gitRecords(['ls-tree', '-r', '-z', tree, '--', from || '.'], repository)).flatMap((record) => {
    const [, mode, id, name] = /^(\d+) blob (\w+)\t(.+)$/s.exec(record) ?? [];
    return id && name ? [{ mode, id, name }] : [];
  });
  for await (const [{ mode, name }, content] of withBlobs(entries, repository)) {
    yield mode === SYMLINK_MODE ? { name, linkTo: content.toString() } : { name, content };
  }
}

/** The files on disk at or below `from`: those that are tracked, and the others unless they are ignored. */
export async function* workTreeFiles(repository: string, from: string): AsyncGenerator<GitFile> {
  const names = await gitRecords(
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', from || '.'],
    repository,
  );
  // A file with a merge conflict is listed once for each of its versions.
  for (const name of new Set(names)) {
    const file = path.join(repository, name);
    // The index may still list the files of a folder that has since become a link to somewhere else.
    if (name !== from && !isInside(path.join(repository, from), realPathOf(path.dirname(file)))) continue;
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) yield { name, linkTo: readlinkSync(file) };
    else if (stats?.isFile()) yield { name, content: readFileSync(file) };
  }
}

/** The hash that a name stands for, or null. */
export const revision = (repository: string, name: string): Promise<string | null> =>
  git(['rev-parse', '--verify', '--quiet', name], repository).catch(() => null);

export const isShallow = async (repository: string): Promise<boolean> =>
  (await git(['rev-parse', '--is-shallow-repository'], repository)) === 'true';

async function remedyForMissing(repository: string, ref: string): Promise<string> {
  if (await revision(repository, `refs/remotes/origin/${ref}`)) return `Write origin/${ref}: it has no local branch.`;
  return (await isShallow(repository))
    ? 'This clone is shallow. Fetch the ref first, or give actions/checkout "fetch-depth: 0".'
    : 'Check its spelling, or fetch it first.';
}
