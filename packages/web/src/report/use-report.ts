import type { Cause } from '@difftool/core';
import type { Marks, ReportData, ReportRoute } from '@difftool/core/portable';
import { useMemo, useRef } from 'preact/hooks';
import type { Stepping } from '../compare/Toolbar.tsx';
import { count } from '../ui/format.ts';
import { type ParamChanges, useParams, withChanges } from '../ui/params.ts';
import { groupBy } from './group-by.ts';
import { hasOpenItems } from './review/decisions.ts';
import { type Review, useReview } from './review/use-review.ts';
import { FILTERS, groupByRoute, inVariantOrder, type RouteGroup } from './routes.ts';
import { search } from './search.ts';
import { isDueTo, type Stop, stopsAround, stopsOf } from './stops.ts';

/** The run, and what the address says to show of it. */
export interface Report {
  data: ReportData;
  review: Review;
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
  /** An index in the open route's `defects`. It is selected in place of a change. */
  defect: number | null;
  selectDefect: (index: number) => void;
  /** The open route, or the one that the user has come back from. */
  lastRoute: ReportRoute | undefined;
  goTo: (stop: Stop) => void;
  /** Goes on to the next thing that is not decided, or to the overview when the filters leave none. */
  goToOpen: (marks: Marks) => void;
  stepping: Stepping;
  stepRoute: (direction: 1 | -1) => void;
}

/** Where the overview was left. */
export const overviewScroll = { top: 0 };

export function useReport(data: ReportData): Report {
  const [params, set] = useParams('hash');
  const review = useReview(data);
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
  const groups = useMemo(
    () => groupByRoute(found.filter((shot) => keeps(shot, review.marks))),
    [found, keeps, review.marks],
  );

  const route = data.routes.find(({ id }) => id === params.get('route'));
  const last = useRef(route);
  const lastRoute = (last.current = route ?? last.current);
  const changeIndex = Number(params.get('change')) - 1;
  const change = route?.changes[changeIndex] ? changeIndex : null;

  const defectIndex = Number(params.get('defect')) - 1;
  const defect = change === null && route?.defects[defectIndex] ? defectIndex : null;

  const [stops, total] = useMemo(() => {
    const listed = groups.flat();
    // A link can open a route that the filters hide.
    const routes = route && !listed.includes(route) ? [route, ...listed] : listed;
    const all = stopsOf(routes, causeIds);
    return [stopsAround(all, routes, route ? { route, change } : null), all.length] as const;
  }, [groups, causeIds, route, change]);

  const linkTo: Report['linkTo'] = (target, changes) =>
    `#${withChanges(params, { route: target?.id ?? null, change: null, defect: null, at: null, ...changes }).toString()}`;

  function goTo(stop: Stop): void {
    const selection = { change: stop.change === null ? null : String(stop.change + 1), defect: null, at: null };
    if (stop.route === route) set(selection);
    else location.hash = linkTo(stop.route, selection);
  }

  function goToOpen(marks: Marks): void {
    const isOpen = (stop: Stop): boolean =>
      stop.route.items.some(
        ({ key, change: at, cause }) =>
          at === stop.change && !marks[key] && (causeIds.length === 0 || causeIds.includes(cause ?? '')),
      );
    const stop = [...(route ? [{ route, change }] : []), ...stops.after, ...stops.before].find(isOpen);
    if (stop) return goTo(stop);
    // The filters have nothing left to show, so they go.
    const unfiltered = { cause: null, search: null, verdict: null };
    const [first] = route ? [] : data.routes.filter((shot) => hasOpenItems(shot, marks));
    const at = first?.items.find(({ key }) => !marks[key])?.change ?? null;
    overviewScroll.top = 0;
    location.hash = linkTo(first ?? null, { ...unfiltered, change: at === null ? null : String(at + 1) });
  }

  function stepRoute(direction: 1 | -1): void {
    const next = groups[groups.findIndex(([worst]) => worst.route === route?.route) + direction];
    if (next) location.hash = linkTo(next[0]);
  }

  const [previous, next] = [stops.before.at(-1), stops.after[0]];
  const isAtStop = stops.before.length + stops.after.length < total;
  const stepping = {
    label: isAtStop
      ? `${stops.before.length + 1} of ${total}${next ? '' : ', the last'}`
      : count(route?.changes.length ?? 0, 'change'),
    previous: previous && (() => goTo(previous)),
    next: next && (() => goTo(next)),
  };

  return {
    data,
    review,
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
    defect,
    selectDefect: (index) => set({ defect: String(index + 1), change: null, at: null }),
    lastRoute,
    goTo,
    goToOpen,
    stepping,
    stepRoute,
  };
}
