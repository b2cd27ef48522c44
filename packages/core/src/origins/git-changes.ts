// What the work tree has changed since its branch left the default branch.
import { lstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parsePatch } from 'diff';
import type { ChangedFile } from '../model/changed-file.ts';
import type { Environment } from '../util/environment.ts';
import { orUndefined } from '../util/errors.ts';
import { isInside, realPathOf, resolveInside } from '../util/files/paths.ts';
import { git, gitRecords, startGit } from '../util/git.ts';
import { readUpTo } from '../util/http/body.ts';

export interface Repository {
  root: string;
  /** The working directory within it: empty, or ending in a slash. */
  prefix: string;
}

/** Enough to show the rule or the component that a line is in. */
export const CONTEXT_LINES = 40;
const MAX_DIFF_MB = 20;
const MAX_NEW_FILE_BYTES = 500_000;
const MOST_NEW_FILES = 2000;
const USUAL_BRANCHES = ['main', 'master', 'trunk'];

const orNothing = (args: string[], cwd: string): Promise<string> => git(args, cwd).catch(() => '');

/** Null outside a checkout, and where git is not installed. */
export async function repositoryAt(cwd: string): Promise<Repository | null> {
  const [root, prefix = ''] = (await orNothing(['rev-parse', '--show-toplevel', '--show-prefix'], cwd)).split(/\r?\n/);
  return root ? { root: realPathOf(root), prefix } : null;
}

export const filesOf = ({ root }: Repository): Promise<string[]> =>
  gitRecords(['ls-files', '-z', '--cached', '--others', '--exclude-standard'], root).catch(() => []);

/** HEAD itself on the default branch, and in a clone too shallow to tell. */
async function branchPoint(root: string, env: Environment): Promise<string> {
  const [current, remoteDefault] = await Promise.all(
    ['HEAD', 'refs/remotes/origin/HEAD'].map((ref) => orNothing(['symbolic-ref', '--quiet', ref], root)),
  );
  const target =
    env.GITHUB_BASE_REF ||
    env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ||
    remoteDefault?.replace('refs/remotes/origin/', '');
  const wanted = (target ? [target] : USUAL_BRANCHES).flatMap((name) => [
    `refs/heads/${name}`,
    `refs/remotes/origin/${name}`,
  ]);
  const existing = (await orNothing(['for-each-ref', '--format=%(refname)', ...wanted], root)).split(/\r?\n/);
  const others = wanted.filter((ref) => existing.includes(ref) && ref !== current);
  // Given several, git finds the latest commit that any of them shares with HEAD.
  return (others.length > 0 && (await orNothing(['merge-base', 'HEAD', ...others], root))) || 'HEAD';
}

async function trackedChanges(root: string, since: string, onNote: (note: string) => void): Promise<ChangedFile[]> {
  const format = [
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--src-prefix=a/',
    '--dst-prefix=b/',
    `-U${CONTEXT_LINES}`,
  ];
  const which = ['--find-renames', '--diff-filter=d', '--ignore-submodules', since, '--'];
  const { stdout, failure } = startGit(['--no-optional-locks', 'diff', ...format, ...which], root);
  const { bytes, isWhole } = await readUpTo(stdout, MAX_DIFF_MB * 2 ** 20);
  if (!isWhole) onNote(`The branch's diff is larger than ${MAX_DIFF_MB} MB, so causes were not looked for in it.`);
  // A repository with no commit has nothing to compare with.
  if (!isWhole || (await failure) !== null) return [];
  return parsePatch(bytes.toString()).flatMap(({ newFileName, isCreate = false, hunks }) =>
    newFileName ? { file: newFileName.replace(/^b\//, ''), isNew: isCreate, hunks } : [],
  );
}

export const wholeFile = (file: string, text: string): ChangedFile => ({
  file,
  isNew: true,
  hunks: [{ newStart: 1, lines: text.split('\n').map((line) => `+${line}`) }],
});

/** A link is not followed: it could lead out of the repository. */
function untrackedFile(root: string, file: string): ChangedFile {
  const stats = orUndefined(() => lstatSync(path.join(root, file)));
  const place = stats?.isFile() && stats.size <= MAX_NEW_FILE_BYTES && resolveInside(root, file);
  const text = place && orUndefined(() => readFileSync(place, 'utf8'));
  return text && !text.includes('\0') ? wholeFile(file, text) : { file, isNew: true, hunks: [] };
}

export interface ChangesWanted {
  /** The commit to compare with, in place of where the branch started. */
  since: string | undefined;
  /** Folders that the run itself writes, as absolute paths. */
  leftOut: string[];
  env: Environment;
  onNote: (note: string) => void;
}

/** Uncommitted edits and untracked files are included. */
export async function changesIn(
  { root }: Repository,
  { since, leftOut, env, onNote }: ChangesWanted,
): Promise<ChangedFile[]> {
  const start = since ?? (await branchPoint(root, env));
  const [tracked, untracked] = await Promise.all([
    trackedChanges(root, start, onNote),
    gitRecords(['ls-files', '-z', '--others', '--exclude-standard'], root).catch(() => []),
  ]);
  const folders = leftOut.map((folder) => realPathOf(folder)).filter((folder) => !isInside(folder, root));
  const isSource = (file: string): boolean =>
    !file.includes('node_modules/') && !folders.some((folder) => isInside(folder, path.join(root, file)));
  const added = untracked.filter(isSource).slice(0, MOST_NEW_FILES);
  return [...tracked.filter(({ file }) => isSource(file)), ...added.map((file) => untrackedFile(root, file))];
}
