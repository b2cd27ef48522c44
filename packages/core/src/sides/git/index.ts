import { existsSync } from 'node:fs';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UserError } from '../../util/errors.ts';
import { isInside, realPathOf, withForwardSlashes } from '../../util/files/paths.ts';
import { writeCopy } from './copy.ts';
import { git } from '../../util/git.ts';
import { committedFiles, workTreeFiles } from './sources.ts';

const WORKTREE = 'WORKTREE';

export interface TemporaryCopy {
  path: string;
  /** Where it is on disk, for a copy of the work tree. */
  original: string | null;
  close(): Promise<void>;
}

/** Copies the file or folder of `git:REF:PATH` to a temporary place. The work tree and the index are only read. */
export async function checkOutToTemp(spec: string, cwd: string): Promise<TemporaryCopy> {
  const { ref, written } = parseSpec(spec);
  const repository = await realpath(await git(['rev-parse', '--show-toplevel'], cwd));
  const wanted = nameInRepository(repository, path.resolve(await realpath(cwd), written));
  // A manifest is of no use without the shots beside it.
  const from = /\.json$/i.test(wanted) ? wanted.slice(0, Math.max(0, wanted.lastIndexOf('/'))) : wanted;

  const folder = await realpath(await mkdtemp(path.join(tmpdir(), 'difftool-git-')));
  const root = path.join(folder, path.basename(from) || 'repository');
  const copy = {
    path: path.join(root, wanted.slice(from.length)),
    original: ref === WORKTREE ? path.join(repository, wanted) : null,
    close: () => rm(folder, { recursive: true, force: true }),
  };
  try {
    const files = ref === WORKTREE ? workTreeFiles(repository, from) : committedFiles(repository, ref, from);
    await writeCopy(files, from, root);
    if (existsSync(copy.path)) return copy;
    throw new UserError(
      `${ref} has no files at "${wanted || '.'}".`,
      'The path is read from the working directory. Check it, and that it is neither ignored by git nor in a submodule.',
    );
  } catch (error) {
    await copy.close();
    throw error;
  }
}

function parseSpec(spec: string): { ref: string; written: string } {
  const [, ref, written] = /^git:([^:]+):(.*)$/s.exec(spec) ?? [];
  if (ref === undefined || written === undefined || spec.includes('\0')) {
    throw new UserError(`Cannot read the side "${spec}".`, 'Write git:REF:PATH, such as git:origin/main:screenshots.');
  }
  // Git would take "-x" as an option, and "^x" as everything but x.
  if (/^[-^]/.test(ref) || ref.includes('..')) {
    throw new UserError(
      `"${ref}" is not a git ref: one cannot start with "-" or "^", or be a range.`,
      `Name a branch, a tag, a commit or ${WORKTREE}.`,
    );
  }
  return { ref, written };
}

function nameInRepository(repository: string, absolute: string): string {
  // An absolute path may reach the repository through a link, as /tmp does on macOS.
  const inside = [absolute, realPathOf(absolute)].find((spelling) => isInside(repository, spelling));
  if (inside) return withForwardSlashes(path.relative(repository, inside));
  throw new UserError(`${absolute} is outside the repository at ${repository}.`, 'Run difftool in its repository.');
}
