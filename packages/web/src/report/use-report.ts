import type { Cause } from '@difftool/core';
import type { ReportData, ReportRoute } from '@difftool/core/portable';
import { useMemo, useRef } from 'preact/hooks';
import type { Stepping } from '../compare/Toolbar.tsx';
import { count } from '../ui/format.ts';
import { type ParamChanges, useParams, withChanges } from '../ui/params.ts';
import { groupBy } from './group-by.ts';
import { FILTERS, groupByRoute, inVariantOrder, type RouteGroup } from './routes.ts';
import { search } from './search.ts';
import { isDueTo, type Stop, stopsAround, stopsOf } from './stops.ts';

/** The run, and what the address says to show of it. */
export interface Report {
  data: ReportData;
  params: URLSearchParams;
  /** Changes the address in place. */
  set: (changes: ParamChanges) => void;
  /** A link to a route, or with null to the overview, that keeps the filters, the mode and the zoom. */
  linkTo: (route: ReportRoute | null, changes?: ParamChanges) => string;
  causesById: Map<string, Cause>;
  /** The causes that the user has picked. */
  causeIds: string[];
  /** All the variants and states of a route, whatever the filters leave. */
  variantsOf: (route: ReportRoute) => ReportRoute[];
  filter: string;
  /** The routes that the search and the causes leave, of every verdict. */
  found: ReportRoute[];
  /** The routes that every filter leaves. */
  groups: RouteGroup[];
  /** The open route, and its selected change. */
  route: ReportRoute | undefined;
  change: number | null;
  /** The open route, or the one that the user has come back from. */
  lastRoute: ReportRoute | undefined;
  /** What there is to look at, before and after what is open. */
  stops: { before: Stop[]; after: Stop[] };
  goTo: (stop: Stop) => void;
  stepping: Stepping;
  stepRoute: (direction: 1 | -1) => void;
}

export function useReport(data: ReportData): Report {
  const [params, set] = useParams('hash');
  const causesById = useMemo(() => new Map(data.causes.map((cause) => [cause.id, cause])), [data]);
  const variants = useMemo(() => groupBy(inVariantOrder(data.routes), ({ route }) => route), [data]);
  const [picked, words] = [params.get('cause') ?? '', params.get('search') ?? ''];
  const causeIds = useMemo(() => picked.split(' ').filter((id) => causesById.has(id)), [causesById, picked]);
  const [filter, { keeps }] = Object.entries(FILTERS).find(([name]) => name === params.get('verdict')) ?? [
    'all',
    FILTERS.all,
  ];
  const found = useMemo(
    () =>
      search(data.routes, words, causesById).filter(
        ({ changes }) => causeIds.length === 0 || changes.some((change) => isDueTo(change, causeIds)),
      ),
    [data, words, causeIds],
  );
  const groups = useMemo(() => groupByRoute(found.filter(keeps)), [found, keeps]);

  const route = data.routes.find(({ id }) => id === params.get('route'));
  const last = useRef(route);
  const lastRoute = (last.current = route ?? last.current);
  const changeIndex = Number(params.get('change')) - 1;
  const change = route?.changes[changeIndex] ? changeIndex : null;

  const [stops, total] = useMemo(() => {
    const listed = groups.flat();
    // A link can open a route that the filters hide.
    const routes = route && !listed.includes(route) ? [route, ...listed] : listed;
    const all = stopsOf(routes, causeIds);
    return [stopsAround(all, routes, route ? { route, change } : null), all.length] as const;
  }, [groups, causeIds, route, change]);

  const linkTo: Report['linkTo'] = (target, changes) =>
    `#${withChanges(params, { route: target?.id ?? null, change: null, at: null, ...changes }).toString()}`;

  function goTo(stop: Stop): void {
    const selection = { change: stop.change === null ? null : String(stop.change + 1), at: null };
    if (stop.route === route) set(selection);
    else location.hash = linkTo(stop.route, selection);
  }

  function stepRoute(direction: 1 | -1): void {
    const next = groups[groups.findIndex(([worst]) => worst.route === route?.route) + direction];
    if (next) location.hash = linkTo(next[0]);
  }

  const [previous, next] = [stops.before.at(-1), stops.after[0]];
  const isAtStop = stops.before.length + stops.after.length < total;
  const stepping = {
    label: isAtStop
      ? `${next ? '' : 'Last: '}${stops.before.length + 1} of ${total}`
      : count(route?.changes.length ?? 0, 'change'),
    previous: previous && (() => goTo(previous)),
    next: next && (() => goTo(next)),
  };

  return {
    data,
    params,
    set,
    linkTo,
    causesById,
    causeIds,
    variantsOf: (variant) => variants.get(variant.route) ?? [variant],
    filter,
    found,
    groups,
    route,
    change,
    lastRoute,
    stops,
    goTo,
    stepping,
    stepRoute,
  };
}
