import { describeCause, type ReportRoute } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Empty } from '../ui/controls.tsx';
import { capitalised, count } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { useRemembered } from '../ui/remembered.ts';
import { causeIn, causeSubject, listSubjects } from './cause-groups.ts';
import { Decide, Decided } from './review/Decide.tsx';
import { outcomeOf, progressOf } from './review/decisions.ts';
import { shotsScope } from './review/scopes.ts';
import { inVariantOrder, type RouteGroup, variantName } from './routes.ts';
import { Thumbnail } from './Thumbnail.tsx';
import type { Report } from './use-report.ts';

/** The list grows by this many as it is scrolled, so opening a report costs the same for any number of routes. */
const PAGE = 36;

export function RouteList({ report }: { report: Report }): VNode {
  const { groups, route, lastRoute } = report;
  const current = groups.findIndex(([worst]) => worst.route === lastRoute?.route);
  const [asked, setAsked] = useRemembered('routes shown', PAGE);
  const limit = Math.max(asked, current + 2);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (route) list.current?.children[current]?.scrollIntoView({ block: 'nearest' });
  }, [route]);

  if (groups.length === 0) {
    return (
      <Empty icon="search">
        <p>{report.data.routes.length === 0 ? 'No route was compared.' : 'No route matches.'}</p>
        {report.data.routes.length > 0 && (
          <button class="button outlined" onClick={() => report.set({ search: null, verdict: null, cause: null })}>
            Clear the filters
          </button>
        )}
      </Empty>
    );
  }
  return (
    <ul class="route-list" ref={list}>
      {groups.slice(0, limit).map((group, index) => (
        <RouteCard
          key={group[0].route}
          report={report}
          group={group}
          isCurrent={route !== undefined && index === current}
        />
      ))}
      {groups.length > limit && <More key={limit} left={groups.length - limit} onMore={() => setAsked(limit + PAGE)} />}
    </ul>
  );
}

function More({ left, onMore }: { left: number; onMore: () => void }): VNode {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && onMore());
    if (item.current) observer.observe(item.current);
    return () => observer.disconnect();
  }, []);
  return (
    <li class="rest" ref={item}>
      <button class="more" onClick={onMore}>
        {count(left, 'more route')}
      </button>
    </li>
  );
}

/** A route's first defect; or why it changed, where that is known for all of it; otherwise what changed. */
function gistOf(route: ReportRoute, { causesById }: Report): string {
  const { changes, description, error } = route;
  if (route.defects[0]) return route.defects[0].description;
  const ids = new Set(changes.flatMap((change) => change.causes));
  const [first, ...others] = [...ids].flatMap((id) => causesById.get(id) ?? []).filter((cause) => cause.selector);
  const isExplained = !error && others.length + 1 === ids.size && changes.every((change) => change.causes.length > 0);
  if (!first || !isExplained) return capitalised(description);
  return others.length > 0
    ? listSubjects([first, ...others])
    : `${causeSubject(first)} ${describeCause(causeIn(first, route)).edit}`;
}

function RouteCard({ report, group, isCurrent }: { report: Report; group: RouteGroup; isCurrent: boolean }): VNode {
  const [worst] = group;
  const gist = gistOf(worst, report);
  const siblings = report.variantsOf(worst);
  const scope = shotsScope('route', worst.route, group);
  return (
    <li class={isCurrent ? 'route-card current' : 'route-card'}>
      <Thumbnail key={worst.id} route={worst} causeIds={report.causeIds} />
      <div class="route-facts">
        <a
          class="row route-link"
          href={report.linkTo(worst)}
          aria-current={isCurrent ? 'page' : undefined}
          title={gist}
        >
          <span class={`row toned ${worst.verdict}`} role="img" aria-label={worst.verdict}>
            <Icon name={worst.verdict} size={14} />
          </span>
          <b class="grow truncate" title={worst.route}>
            {worst.route}
          </b>
          {report.route && scope.items.length > 0 && (
            <Decided progress={progressOf(scope.items, report.review.marks)} />
          )}
          {worst.status !== 'unchanged' && <span class="figure muted">{worst.share}</span>}
        </a>
        <span class="muted truncate">{gist}</span>
        {siblings.length > 1 && (
          <span class={group.length > 1 ? 'variant-tags several' : 'variant-tags'}>
            {inVariantOrder(group).map((variant) => (
              <a key={variant.id} href={report.linkTo(variant)} title={`${variant.verdict}: ${variant.description}`}>
                <VariantMark report={report} route={variant} />
                <span>{variantName(variant, siblings)}</span>
              </a>
            ))}
          </span>
        )}
      </div>
      {!report.route && <Decide review={report.review} scope={scope} />}
    </li>
  );
}

/** A shot's verdict, until it is accepted or rejected. */
export function VariantMark({ report, route }: { report: Report; route: ReportRoute }): VNode {
  const outcome = outcomeOf(route, report.review.marks);
  return outcome === 'accepted' || outcome === 'rejected' ? (
    <Decided progress={outcome} />
  ) : (
    <i class={`dot ${route.verdict}`} />
  );
}
