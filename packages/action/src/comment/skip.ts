// What a skipped build does to the comment. It compared nothing, so it takes the place of no result.
import { isSameCommit } from '../github/target.ts';
import { renderSkip, renderSkipNote, SKIP_HEADING, SKIP_NOTE_START } from './body.ts';
import type { Content, StickyComment } from './sticky.ts';

/** A broken run counts: it is as red as it was. */
export const holdsResult = ({ text }: StickyComment): boolean => !text.startsWith(SKIP_HEADING);

/** Null where the comment has a result for this very commit. */
export function afterSkip(existing: StickyComment | null, sha: string, reason: string): Content | null {
  if (!existing || !holdsResult(existing))
    return { shown: [], sha, isFailing: false, render: () => renderSkip(sha, reason) };
  const { memory, text } = existing;
  if (isSameCommit(memory.sha, sha)) return null;
  // The whole result stays in view, since a label added now accepts what it shows.
  const result = text.startsWith(SKIP_NOTE_START) ? text.replace(/^.*\s*/, '') : text;
  const render = (): string => `${renderSkipNote(sha, reason)}\n\n${result}`;
  return { shown: memory.shown, sha: memory.sha, isFailing: false, holdsFailure: memory.isFailing, render };
}
