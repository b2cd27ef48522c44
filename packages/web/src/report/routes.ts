import type { ReportRoute } from '@difftool/core/report/html';

/** A route's variants, worst first. */
export type RouteGroup = [worst: ReportRoute, ...others: ReportRoute[]];

export const FILTERS = {
  all: { label: 'All', keeps: () => true },
  fail: { label: 'Failed', keeps: (route) => route.verdict === 'fail' },
  warning: { label: 'Warnings', keeps: (route) => route.verdict === 'warning' },
  pass: { label: 'Passed', keeps: (route) => route.verdict === 'pass' },
} satisfies Record<string, { label: string; keeps: (route: ReportRoute) => boolean }>;

export const variantParts = ({ viewport, colorScheme, locale, part }: ReportRoute): (string | null)[] => [
  viewport,
  colorScheme,
  locale,
  part ?? null,
];

/** Tells a variant from the others of its route, by the parts in which they differ. */
export function variantName(route: ReportRoute, siblings: ReportRoute[]): string {
  const differing = variantParts(route).filter(
    (part, index) => part && siblings.some((other) => variantParts(other)[index] !== part),
  );
  return differing.join(' · ') || route.id;
}

/** The same order on every route, so that a variant's tab stays in its place. */
export const inVariantOrder = (variants: ReportRoute[]): ReportRoute[] =>
  variants.toSorted((a, b) => variantParts(a).join().localeCompare(variantParts(b).join(), 'en', { numeric: true }));

/** The routes that hold every word of the search, and the cause if one is chosen. */
export function matching(routes: ReportRoute[], search: string, causeId: string | undefined): ReportRoute[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return routes.filter((route) => {
    const text = [route.route, ...variantParts(route), route.status].join(' ').toLowerCase();
    const hasCause = !causeId || route.changes.some((change) => change.causes.includes(causeId));
    return hasCause && words.every((word) => text.includes(word));
  });
}

/** Keeps the order, so a group stands where its worst variant did. */
export function groupByRoute(routes: ReportRoute[]): RouteGroup[] {
  const groups = new Map<string, RouteGroup>();
  for (const route of routes) {
    const group = groups.get(route.route);
    if (group) group.push(route);
    else groups.set(route.route, [route]);
  }
  return [...groups.values()];
}

export interface Stop {
  route: ReportRoute;
  /** Null on a route that needs a look but has no region: one that was added, removed or broken. */
  change: number | null;
}

/** The next or previous thing to look at, which may be on another route. Null at either end. */
export function nextStop(routes: ReportRoute[], from: Stop | null, direction: 1 | -1, causeId?: string): Stop | null {
  const ordered = <Item>(items: Item[]): Item[] => (direction === 1 ? items : items.toReversed());
  const ahead = ordered(routes);
  for (const route of ahead.slice(Math.max(0, from ? ahead.indexOf(from.route) : 0))) {
    const start = route === from?.route ? (from.change ?? -1) : null;
    const change = ordered([...route.changes.keys()]).find(
      (index) =>
        (start === null || (index - start) * direction > 0) &&
        (!causeId || route.changes[index]?.causes.includes(causeId)),
    );
    if (change !== undefined) return { route, change };
    if (start === null && route.changes.length === 0 && route.status !== 'unchanged') return { route, change: null };
  }
  return null;
}
