import type { Cause } from '@difftool/core';
import type { ReportData, ReportRoute } from '@difftool/core/report/html';
import { useMemo, useRef } from 'preact/hooks';
import { type ParamChanges, useParams, withChanges } from '../ui/params.ts';
import { FILTERS, groupByRoute, matching, nextStop, type RouteGroup } from './routes.ts';

/** The run, and what the address says to show of it. */
export interface Report {
  data: ReportData;
  params: URLSearchParams;
  /** Changes the address in place. */
  set: (changes: ParamChanges) => void;
  /** A link to a route, or with null to the overview, that keeps the filters and the mode. */
  linkTo: (route: ReportRoute | null, changes?: ParamChanges) => string;
  causesById: Map<string, Cause>;
  cause: Cause | undefined;
  filter: string;
  /** The routes that the search and the cause leave, of every verdict. */
  found: ReportRoute[];
  /** The routes that every filter leaves. */
  groups: RouteGroup[];
  /** The open route, and its selected change. */
  route: ReportRoute | undefined;
  change: number | null;
  /** The open route, or the one that the user has come back from. */
  lastRoute: ReportRoute | undefined;
  stepChange: (direction: 1 | -1) => void;
  stepRoute: (direction: 1 | -1) => void;
}

export function useReport(data: ReportData): Report {
  const [params, set] = useParams('hash');
  const causesById = useMemo(() => new Map(data.causes.map((cause) => [cause.id, cause])), [data]);
  const cause = causesById.get(params.get('cause') ?? '');
  const search = params.get('search') ?? '';
  const [filter, { keeps }] = Object.entries(FILTERS).find(([name]) => name === params.get('verdict')) ?? [
    'all',
    FILTERS.all,
  ];
  const found = useMemo(() => matching(data.routes, search, cause?.id), [data, search, cause]);
  const groups = useMemo(() => groupByRoute(found.filter(keeps)), [found, keeps]);

  const route = data.routes.find(({ id }) => id === params.get('route'));
  const last = useRef(route);
  const lastRoute = (last.current = route ?? last.current);
  const changeIndex = Number(params.get('change')) - 1;
  const change = route?.changes[changeIndex] ? changeIndex : null;

  const linkTo: Report['linkTo'] = (target, changes) =>
    `#${withChanges(params, { route: target?.id ?? null, change: null, ...changes }).toString()}`;

  function stepChange(direction: 1 | -1): void {
    const listed = groups.flat();
    // A link can open a route that the filters hide.
    const routes = route && !listed.includes(route) ? [route, ...listed] : listed;
    const stop = nextStop(routes, route ? { route, change } : null, direction, cause?.id);
    if (!stop) return;
    const selection = { change: stop.change === null ? null : String(stop.change + 1) };
    if (stop.route === route) set(selection);
    else location.hash = linkTo(stop.route, selection);
  }

  function stepRoute(direction: 1 | -1): void {
    const next = groups[groups.findIndex(([worst]) => worst.route === route?.route) + direction];
    if (next) location.hash = linkTo(next[0]);
  }

  return {
    data,
    params,
    set,
    linkTo,
    causesById,
    cause,
    filter,
    found,
    groups,
    route,
    change,
    lastRoute,
    stepChange,
    stepRoute,
  };
}
