import type { Cause } from '@difftool/core';
import { groupBy } from './group-by.ts';

/** Causes that are shown as one, such as the texts of twelve prices. */
export type CauseGroup = [first: Cause, ...others: Cause[]];

export const causeSubject = (cause: Cause): string => cause.selector ?? 'Same pixels';

/** Each edit of a style is a decision of its own. Content that changes in like elements is usually one. */
export const groupKey = (cause: Cause): string =>
  cause.type === 'style' || cause.selector === null ? cause.id : `${cause.type} ${cause.selector}`;

export const groupCauses = (causes: Cause[]): CauseGroup[] => [...groupBy(causes, groupKey).values()];

/** Each element once, with a count where it has several causes: "td.price ×12, .button". */
export const listSubjects = (causes: Cause[]): string =>
  [...groupBy(causes, causeSubject)]
    .map(([subject, { length }]) => (length > 1 ? `${subject} ×${length}` : subject))
    .join(', ');
