// Finds the repository, and the commit that is base.
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UserError } from '../../util/errors.ts';
import { git } from '../../util/git.ts';
import { isShallow, revision } from '../git/sources.ts';

export interface Repository {
  /** The real path of the work tree's top. */
  root: string;
  /** The working directory, relative to `root`. */
  project: string;
}

export async function findRepository(cwd: string): Promise<Repository> {
  const top = await git(['rev-parse', '--show-toplevel'], cwd).catch((cause: unknown) => {
    const remedy = '--against needs git, and a working directory inside a repository.';
    throw new UserError(messageOf(cause).split('\n')[0]!, remedy, { cause });
  });
  const root = await realpath(top);
  return { root, project: path.relative(root, await realpath(cwd)) };
}

const DEEPEN = 'Run git fetch --unshallow, or give actions/checkout "fetch-depth: 0".';

/** The commit at which the work tree branched from `ref`. */
export async function branchPoint(root: string, ref: string): Promise<string> {
  const head = await revision(root, 'HEAD');
  if (!head) throw new UserError('This branch has no commit yet, so there is no base.', 'Commit something first.');
  const tip = await commitOf(root, ref);
  // In the middle of a merge, the work tree already holds what is being merged.
  const merging = await revision(root, 'MERGE_HEAD');
  const base = await git(['merge-base', tip, head, ...(merging ? [merging] : [])], root).catch(() => null);
  if (base) return base;
  throw (await isShallow(root))
    ? new UserError(`This clone is shallow, and does not reach back to where it branched from ${ref}.`, DEEPEN)
    : new UserError(`This branch and ${ref} have no commit in common.`, 'Name the branch that it started from.');
}

/** A checkout in CI has `origin/main`, and no `main`. */
async function commitOf(root: string, ref: string): Promise<string> {
  // Git would take "-x" as an option, and "^x" as everything but x.
  if (/^[-^]|\.\.|\0/.test(ref)) throw new UserError(`"${ref}" is not a git ref.`, 'Name a branch, a tag or a commit.');
  const commit = (await revision(root, `${ref}^{commit}`)) ?? (await revision(root, `refs/remotes/origin/${ref}`));
  if (commit) return commit;
  if (await isShallow(root)) {
    throw new UserError(
      `This clone is shallow, and has no ref "${ref}".`,
      `Run git fetch --unshallow origin ${ref}:refs/remotes/origin/${ref}, or give actions/checkout "fetch-depth: 0".`,
    );
  }
  const usual = await defaultBranch(root);
  throw new UserError(
    `The repository has no ref "${ref}".`,
    `Check its spelling, or fetch it first.${usual ? ` The default branch is ${usual}.` : ''}`,
  );
}

/** The branch that the remote names as its default, or else one with a usual name. */
export async function defaultBranch(root: string): Promise<string | null> {
  const remote = await git(['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'], root).catch(() => null);
  if (remote) return remote.replace(/^origin\//, '');
  for (const name of ['main', 'master', 'trunk', 'develop'])
    if ((await revision(root, `refs/heads/${name}`)) ?? (await revision(root, `refs/remotes/origin/${name}`)))
      return name;
  return null;
}
