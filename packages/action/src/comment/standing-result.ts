// GitHub shows only the newest check of a name, so a job that compares nothing has to end as the one that did.
import { messageOf, UserError } from '@difftool/core/internal';
import { type GitHub, givenToken } from '../github/client.ts';
import { isRefusal } from '../github/retry.ts';
import { isSameCommit, type Target } from '../github/target.ts';
import { annotate } from '../log.ts';
import { type Outcome, SKIPPED } from '../outcome.ts';
import { holdsResult } from './skip.ts';
import { findComments } from './sticky.ts';
import { commentToKeep } from './twins.ts';

/** The outcome that repeats what the comment says of this commit. Null when it says nothing of it. */
export async function repeatStandingResult(github: GitHub, { pullNumber, sha }: Target): Promise<Outcome | null> {
  if (pullNumber === null || !givenToken()) return null;
  const comments = await findComments(github, pullNumber).catch((cause: unknown) => {
    if (isRefusal(cause)) return [];
    throw new UserError(`Cannot read this commit's result: ${messageOf(cause)}`, 'Run the job again.', { cause });
  });
  const comment = commentToKeep(comments);
  if (!comment || !holdsResult(comment) || !isSameCommit(comment.memory.sha, sha)) return null;
  if (!comment.memory.isFailing) return SKIPPED;
  annotate(
    'error',
    'This commit failed its visual check in another job, and that result stands: see the comment. After accepting it, run that job again.',
  );
  return { verdict: 'fail', exitCode: 1 };
}
