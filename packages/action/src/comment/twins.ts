// First runs that finish together each make a comment. One is kept, and the others would never be updated.
import { context } from '@actions/github';
import { messageOf } from '@difftool/core/internal';
import type { GitHub } from '../github/client.ts';
import { failureOf } from '../github/retry.ts';
import { annotate } from '../log.ts';
import { holdsResult } from './skip.ts';
import type { StickyComment } from './sticky.ts';

/** Every run must pick the same one, or they would delete each other's. */
export const commentToKeep = (comments: StickyComment[]): StickyComment | null =>
  comments.find(holdsResult) ?? comments[0] ?? null;

export async function deleteTwins(github: GitHub, comments: StickyComment[]): Promise<void> {
  const kept = commentToKeep(comments);
  for (const { id } of comments.filter((comment) => comment !== kept)) {
    await github.rest.issues.deleteComment({ ...context.repo, comment_id: id }).catch((error: unknown) => {
      // Another run may have got there first.
      if (failureOf(error).status !== 404) annotate('warning', `Cannot delete an extra comment: ${messageOf(error)}`);
    });
  }
}
