import type { Decision, Marks, ReportRoute, ReviewItem, ReviewRequest } from '@difftool/core/portable';

export type MarkChanges = ReviewRequest['marks'];

/** How far some items are decided. One that is rejected does not settle the others. */
export type Progress = Decision | 'open' | 'mixed';

export function progressOf(items: ReviewItem[], marks: Marks): Progress {
  const decisions = new Set(items.map(({ key }) => marks[key]));
  if (decisions.has(undefined)) return 'open';
  return decisions.size > 1 ? 'mixed' : ([...decisions][0] ?? 'open');
}

/** What becomes of a shot: it is accepted only when all of its items are, and rejected as soon as one is. */
export function outcomeOf({ items }: ReportRoute, marks: Marks): Decision | 'open' | null {
  if (items.length === 0) return null;
  if (items.some(({ key }) => marks[key] === 'rejected')) return 'rejected';
  return items.every(({ key }) => marks[key] === 'accepted') ? 'accepted' : 'open';
}

export const hasOpenItems = ({ items }: ReportRoute, marks: Marks): boolean => items.some(({ key }) => !marks[key]);

/**
 * A decision goes to the items that are still open, so that accepting a whole route does not overrule a cause that was
 * rejected. With none open it changes them all, and made a second time it is taken back.
 */
export function changesFor(items: ReviewItem[], decision: Decision, marks: Marks): MarkChanges {
  const progress = progressOf(items, marks);
  const changing = progress === 'open' ? items.filter(({ key }) => !marks[key]) : items;
  return Object.fromEntries(changing.map(({ key }) => [key, progress === decision ? null : decision]));
}

export const withChanges = (marks: Marks, changes: MarkChanges): Marks =>
  Object.fromEntries(Object.entries({ ...marks, ...changes }).filter(([, mark]) => mark)) as Marks;

export const itemsOfCauses = (routes: ReportRoute[], causeIds: string[]): ReviewItem[] =>
  routes.flatMap(({ items }) => items.filter(({ cause }) => cause !== null && causeIds.includes(cause)));

export const itemsOf = (routes: ReportRoute[]): ReviewItem[] => routes.flatMap(({ items }) => items);
