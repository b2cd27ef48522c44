// The files of each side, written to a folder of their own. The user's repository is only read.
import { createHash } from 'node:crypto';
import { constants, cpSync, existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../../util/errors.ts';
import { isFile, isInside } from '../../util/files/paths.ts';
import { git, gitRecords } from '../../util/git.ts';
import { revision } from '../git/sources.ts';

export interface Sources {
  /** Equal for equal files. */
  id: string;
  /** Git's hash of each of the files that `isWanted`, with its name. */
  hashes(isWanted: (name: string) => boolean): Promise<string[]>;
  /** Makes `folder` a repository that holds the files. */
  writeTo(folder: string): Promise<void>;
}

const SUBMODULE_MODE = '160000';

async function treeOf(root: string, commit: string): Promise<{ mode: string; hash: string; name: string }[]> {
  return (await gitRecords(['ls-tree', '-r', '-z', commit], root)).map((record) => {
    const [, mode = '', hash = '', name = ''] = /^(\d+) \w+ (\w+)\t(.+)$/s.exec(record) ?? [];
    return { mode, hash, name };
  });
}

const isCheckedOut = (submodule: string): boolean => existsSync(path.join(submodule, '.git'));

export const committedSources = (root: string, commit: string): Sources => ({
  id: commit,
  hashes: async (isWanted) =>
    (await treeOf(root, commit)).filter(({ name }) => isWanted(name)).map(({ name, hash }) => `${name} ${hash}`),
  writeTo: (folder) => checkOut(root, commit, folder),
});

/** The user's repository does the writing, with the copy's index, so that Git LFS and line endings work as they do there. */
async function checkOut(root: string, commit: string, folder: string): Promise<void> {
  const index = await startRepository(root, commit, folder);
  await git([...LEAVE_NO_TRACE, 'checkout-index', '--all', `--prefix=${folder}/`], root, index);
  for (const { mode, hash, name } of await treeOf(root, commit)) {
    const submodule = path.join(root, name);
    if (mode !== SUBMODULE_MODE || !isCheckedOut(submodule)) continue;
    if (!(await revision(submodule, `${hash}^{commit}`))) {
      throw new UserError(
        `The submodule ${name} lacks the commit that base uses.`,
        `Run git -C ${name} fetch origin ${hash}.`,
      );
    }
    await checkOut(submodule, hash, path.join(folder, name));
  }
}

const LEAVE_NO_TRACE = ['core.splitIndex=false', 'core.fsmonitor=false', 'core.hooksPath=/dev/null'].flatMap(
  (setting) => ['-c', setting],
);

/**
 * Builds ask git for versions and dates, and install its hooks. So a copy is a repository of its own, which borrows
 * the user's objects. Returns the environment that names its index.
 */
async function startRepository(root: string, commit: string, folder: string): Promise<{ GIT_INDEX_FILE: string }> {
  const own = (name: string): string => path.join(folder, '.git', name);
  const theirs = async (name: string): Promise<string> =>
    path.resolve(root, await git(['rev-parse', '--git-path', name], root));
  await mkdir(folder, { recursive: true });
  const format = await git(['rev-parse', '--show-object-format'], root);
  await git(['init', '--quiet', '--template=', `--object-format=${format}`], folder, { GIT_DIR: own('') });
  await writeFile(own('objects/info/alternates'), `${await theirs('objects')}\n`);
  await writeFile(own('HEAD'), `${commit}\n`);
  const tags = await git(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags'], root);
  if (tags) await writeFile(own('packed-refs'), `${tags}\n`);
  const shallow = await theirs('shallow');
  if (isFile(shallow)) cpSync(shallow, own('shallow'));
  const index = { GIT_INDEX_FILE: own('index') };
  await git([...LEAVE_NO_TRACE, 'read-tree', commit], root, index);
  return index;
}

/** The work tree as it is on disk, less what git ignores and what lies in `skipped`. */
export async function workTreeSources(root: string, skipped: string[]): Promise<Sources> {
  const commit = await git(['rev-parse', 'HEAD'], root);
  const names = (await filesIn(root)).filter(
    (name) => !skipped.some((place) => isInside(place, path.join(root, name))),
  );
  const digest = createHash('sha256').update(commit);
  for (const name of names) {
    const file = path.join(root, name);
    const content = lstatSync(file).isSymbolicLink() ? readlinkSync(file, 'buffer') : readFileSync(file);
    digest.update(`${name}\0${content.length}\0`).update(content);
  }
  return {
    id: digest.digest('hex'),
    async hashes(isWanted) {
      const wanted = names.filter(isWanted);
      const hashes = wanted.length > 0 ? (await git(['hash-object', '--', ...wanted], root)).split('\n') : [];
      return wanted.map((name, index) => `${name} ${hashes[index]}`);
    },
    async writeTo(folder) {
      await startRepository(root, commit, folder);
      for (const name of names)
        cpSync(path.join(root, name), path.join(folder, name), {
          verbatimSymlinks: true,
          mode: constants.COPYFILE_FICLONE,
        });
    },
  };
}

/** With those of the submodules that are checked out. */
async function filesIn(root: string): Promise<string[]> {
  const listed = await gitRecords(
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--exclude=node_modules'],
    root,
  );
  const files: string[][] = [];
  // A file with a merge conflict is listed once for each of its versions. A slash ends an unrelated repository.
  for (const name of new Set(listed.filter((each) => !each.endsWith('/')))) {
    const file = path.join(root, name);
    const stats = existsSync(path.dirname(file) + path.sep) ? lstatSync(file, { throwIfNoEntry: false }) : undefined;
    if (stats?.isFile() || stats?.isSymbolicLink()) files.push([name]);
    else if (stats && isCheckedOut(file)) files.push((await filesIn(file)).map((inner) => `${name}/${inner}`));
  }
  return files.flat().toSorted();
}
