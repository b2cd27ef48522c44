// The pull request's side of a run: what stands there now, and replacing it.
import { messageOf } from '@difftool/core/internal';
import { type GitHub, grantAdvice, repositoryUrl } from '../github/client.ts';
import { isFromFork } from '../github/event.ts';
import { isRefusal } from '../github/retry.ts';
import { isSameCommit, type PullNow, readPull } from '../github/target.ts';
import { annotate, info } from '../log.ts';
import { currentApproval, isApproveLabel } from './approval.ts';
import type { Approval } from './memory.ts';
import { holdsResult } from './skip.ts';
import { type Content, findComments, type StickyComment, writeComment } from './sticky.ts';
import { deleteTwins, commentToKeep } from './twins.ts';

/** What is to follow the comment that stands. Null leaves it as it is. */
export type Compose = (existing: StickyComment | null) => Content | null;

export interface Thread {
  hasLabel: boolean;
  approval: Approval | null;
  /** Never throws: the verdict alone decides the step. Gives whether the comment was written. */
  post(compose: Compose): Promise<boolean>;
}

/** Null when the comments cannot be read: writing blind would add one more at each push. */
export async function openThread(github: GitHub, pullNumber: number, sha: string): Promise<Thread | null> {
  let comments: StickyComment[];
  try {
    comments = await findComments(github, pullNumber);
  } catch (error) {
    warnOfNoComment(error);
    return null;
  }
  const existing = commentToKeep(comments);
  const pull = await readPull(github, pullNumber, sha);
  const hasLabel = pull.labels.some(isApproveLabel);
  // Only a pull request that was seen without the label withdraws an approval.
  const mayHaveLabel = hasLabel || !pull.isCurrent;
  const approval = mayHaveLabel && existing ? await currentApproval(github, pullNumber, pull, existing) : null;

  /** Gives the comment's id, or null when it is left alone. */
  async function write(comment: StickyComment | null, compose: Compose): Promise<number | null> {
    const content = compose(comment);
    if (!content) {
      info('The comment has a result for this commit, so it is left alone.');
      return null;
    }
    const { render, shown, sha: resultSha, isFailing } = content;
    // This run may be an old one. A stale red is mended by a rerun, but nobody questions a stale green.
    if (!pull.isCurrent && !isFailing && comment && holdsResult(comment) && !isSameCommit(comment.memory.sha, sha)) {
      annotate(
        'warning',
        'The comment is about another commit, which may be newer, so it is left alone. Run the job again.',
      );
      return null;
    }
    const memory = {
      shown,
      sha: resultSha,
      isFailing: content.holdsFailure ?? isFailing,
      lackedLabel: pull.isCurrent && !hasLabel,
      approval,
    };
    return writeComment(github, pullNumber, comment, memory, render);
  }

  const post: Thread['post'] = async (compose) => {
    if (pull.outdated) {
      sayOutdated(pull, sha);
      return false;
    }
    try {
      const id = await write(existing, compose);
      if (id === null) return false;
      // Another first run may have posted since the comments were read.
      const all = existing ? comments : await findComments(github, pullNumber).catch(() => []);
      const kept = commentToKeep(all);
      if (kept && kept.id !== id) await write(kept, compose);
      await deleteTwins(github, all);
      info(`The comment on ${repositoryUrl()}/pull/${pullNumber} is up to date.`);
      return true;
    } catch (error) {
      warnOfNoComment(error);
      return false;
    }
  };
  return { hasLabel, approval: hasLabel ? approval : null, post };
}

function sayOutdated({ outdated, headSha }: PullNow, sha: string): void {
  const sentence = `The pull request ${outdated}, so its comment is left alone.`;
  if (outdated !== 'has moved to a newer commit') return info(sentence);
  // A wrong input `sha` looks the same, and would leave the comment stale at every push.
  annotate('warning', `${sentence} This run is for ${sha.slice(0, 7)}, and its head is ${headSha.slice(0, 7)}.`);
}

function warnOfNoComment(error: unknown): void {
  const refusal = isFromFork()
    ? 'a pull request from a fork gets a read-only token.'
    : `the token may not write one. ${grantAdvice('pull-requests: write')}`;
  const reason = isRefusal(error) ? refusal : `${messageOf(error)}.`;
  annotate('warning', `No comment was posted: ${reason} The result is in the job summary.`);
}
