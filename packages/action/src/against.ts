// `against` in a job: which commit is base, and what of a failed build may be published.
import { CommandFailure, git, type Options, UserError } from '@difftool/core/internal';
import { isPrivileged, payload } from './github/event.ts';
import { info } from './log.ts';

/**
 * A pull request is checked out as its merge into the target branch. That commit's first parent differs from it by the
 * pull request alone, however far the branch has moved on. So does the commit before it in a merge queue. Any other
 * checkout is compared with its branch point.
 */
export async function withBaseCommit(options: Options, eventName: string): Promise<Options> {
  if (isPrivileged(eventName)) {
    throw new UserError(
      `The input against cannot be used on ${eventName}: it would run a pull request's code beside the repository's secrets.`,
      'Start the workflow on pull_request.',
    );
  }
  const { cwd } = options;
  // A shallow clone hides a commit's parents from all but its raw text.
  const commit = await git(['cat-file', 'commit', 'HEAD'], cwd).catch((cause: unknown) => {
    throw new UserError('The input against needs a checkout.', 'Add actions/checkout before this step.', { cause });
  });
  const base = mergedInto(commit) ?? (await aheadInQueue(cwd));
  if (!base) return options;
  await git(['cat-file', '-e', base], cwd)
    .catch(() => git(['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', base], cwd, { GIT_TERMINAL_PROMPT: '0' }))
    .catch((cause: unknown) => {
      throw new UserError(
        `This clone is shallow, and base (${base.slice(0, 7)}) could not be fetched.`,
        'Give actions/checkout "fetch-depth: 2".',
        { cause },
      );
    });
  return { ...options, baseCommit: base };
}

function mergedInto(commit: string): string | undefined {
  const [first, second] = [...commit.split('\n\n')[0]!.matchAll(/^parent ([\da-f]+)$/gm)].map(([, hash]) => hash);
  return second && second === payload.pull_request?.head?.sha ? first : undefined;
}

/** A queue that rebases adds several commits, so the parent does not tell. */
async function aheadInQueue(cwd: string): Promise<string | undefined> {
  const queued = payload.merge_group;
  return queued && (await git(['rev-parse', 'HEAD'], cwd)) === queued.head_sha ? queued.base_sha : undefined;
}

/** A build may print a secret. The runner masks those in the log, but not in the comment. */
export function keepBuildOutputInLog(error: unknown): never {
  if (!(error instanceof CommandFailure)) throw error;
  info(error.message);
  throw new UserError(`${error.problem} Its output is in the job's log.`, error.remedy);
}
