import type { Cause } from '@difftool/core';
import { describeClasses, type ReportRoute } from '@difftool/core/portable';
import { groupBy } from './group-by.ts';

/** Causes that are shown as one, such as the texts of twelve prices. */
export type CauseGroup = [first: Cause, ...others: Cause[]];

export const causeSubject = (cause: Cause): string => cause.origin?.component ?? cause.selector ?? 'Same pixels';

/** Each edit of a style is a decision of its own. Content that changes in like elements is usually one. */
export const groupKey = (cause: Cause): string =>
  cause.type === 'style' || cause.selector === null
    ? cause.id
    : JSON.stringify([cause.type, cause.selector, cause.origin?.file]);

export const groupCauses = (causes: Cause[]): CauseGroup[] => [...groupBy(causes, groupKey).values()];

/** Each element once, with a count where it has several causes: "td.price ×12, .button". */
export const listSubjects = (causes: Cause[]): string =>
  [...groupBy(causes, causeSubject)]
    .map(([subject, { length }]) => (length > 1 ? `${subject} ×${length}` : subject))
    .join(', ');

/** The subject of some causes. Where others have it too, a lone cause adds what its edit was. */
export function nameAmong(causes: Cause[], all: Cause[]): string {
  const [subject, [only, ...more]] = [listSubjects(causes), causes];
  if (!only || more.length > 0 || !all.some((other) => other.id !== only.id && causeSubject(other) === subject))
    return subject;
  return `${subject} (${describeClasses(only.classes) || (only.property ?? only.description)})`;
}

/** A cause as one shot shows it. One edit can give other values on another route, or in the dark. */
export function causeIn(cause: Cause, { index }: ReportRoute): Cause {
  const effects = cause.effects?.filter(({ shots }) => shots.includes(index)) ?? [];
  return effects.length === 1 ? { ...cause, ...effects[0] } : cause;
}
