import type { Change } from '@difftool/core';
import type { ReportRoute } from '@difftool/core/portable';

/** One thing to look at. */
export interface Stop {
  route: ReportRoute;
  /** Null on a route that needs a look but has no region: one that was added, removed or broken. */
  change: number | null;
}

/** With no cause picked, every change counts. */
export const isDueTo = (change: Change, causeIds: string[]): boolean =>
  causeIds.length === 0 || change.causes.some((id) => causeIds.includes(id));

export const stopsOf = (routes: ReportRoute[], causeIds: string[]): Stop[] =>
  routes.flatMap((route): Stop[] => {
    if (route.changes.length === 0) return route.status === 'unchanged' ? [] : [{ route, change: null }];
    return route.changes.flatMap((change, index) => (isDueTo(change, causeIds) ? { route, change: index } : []));
  });

/** The stops before and after a place, which need not be a stop itself. With no place, all lie ahead. */
export function stopsAround(
  stops: Stop[],
  routes: ReportRoute[],
  place: Stop | null,
): { before: Stop[]; after: Stop[] } {
  if (!place) return { before: [], after: stops };
  const ranks = new Map(routes.map((route, rank) => [route, rank]));
  const order = ({ route, change }: Stop): number =>
    (ranks.get(route) ?? 0) - (ranks.get(place.route) ?? 0) || (change ?? -1) - (place.change ?? -1);
  return { before: stops.filter((stop) => order(stop) < 0), after: stops.filter((stop) => order(stop) > 0) };
}
