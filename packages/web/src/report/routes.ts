import { labelsInOrder, type Marks, type ReportRoute } from '@difftool/core/portable';
import { groupBy } from './group-by.ts';
import { hasOpenItems } from './review/decisions.ts';

/** A route's variants, worst first. */
export type RouteGroup = [worst: ReportRoute, ...others: ReportRoute[]];

export const FILTERS = {
  all: { label: 'All', keeps: () => true },
  changed: { label: 'Changed', keeps: (route) => route.status !== 'unchanged' },
  left: { label: 'Left', keeps: hasOpenItems },
  fail: { label: 'Failed', keeps: (route) => route.verdict === 'fail' },
  warning: { label: 'Warnings', keeps: (route) => route.verdict === 'warning' },
  pass: { label: 'Passed', keeps: (route) => route.verdict === 'pass' },
} satisfies Record<string, { label: string; keeps: (route: ReportRoute, marks: Marks) => boolean }>;

export const variantParts = (route: ReportRoute): (string | null)[] => [route.part ?? null, ...labelsInOrder(route)];

/** Tells a variant from the others of its route, by the parts in which they differ. */
export function variantName(route: ReportRoute, siblings: ReportRoute[]): string {
  const differing = variantParts(route).filter(
    (part, index) => part && siblings.some((other) => variantParts(other)[index] !== part),
  );
  return differing.join(' · ') || 'as loaded';
}

const collator = new Intl.Collator('en', { numeric: true });

/** The same order on every route, so that a variant's tab stays in its place. */
export const inVariantOrder = (variants: ReportRoute[]): ReportRoute[] =>
  variants.toSorted((a, b) => collator.compare(variantParts(a).join(), variantParts(b).join()));

/** Keeps the order, so a group stands where its worst variant did. */
export const groupByRoute = (routes: ReportRoute[]): RouteGroup[] => [
  ...groupBy(routes, ({ route }) => route).values(),
];

/** The shot's pixels for each CSS pixel of the page. */
export const densityOf = ({ viewport }: ReportRoute): number => Number(viewport?.split('@')[1] ?? 1);
