import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useKeys } from '../ui/events.ts';
import { Icon } from '../ui/Icon.tsx';
import { listSubjects } from './cause-groups.ts';
import { FILTERS } from './routes.ts';
import type { Report } from './use-report.ts';

const isVerdict = (filter: string): boolean => ['fail', 'warning', 'pass'].includes(filter);

export function Filters({ report }: { report: Report }): VNode {
  const { causeIds, found, set } = report;
  const search = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => search.current?.select() });

  const countOf = (keeps: (typeof FILTERS)['left']['keeps']): number =>
    found.filter((route) => keeps(route, report.review.marks)).length;

  function leaveSearch(event: KeyboardEvent): void {
    if (event.key === 'Enter' && report.groups[0]) location.hash = report.linkTo(report.groups[0][0]);
    if (event.key === 'Enter' || event.key === 'Escape') search.current?.blur();
  }

  return (
    <div class="filters">
      {causeIds.length > 0 && (
        <button class="chip" title="Show the routes of every cause" onClick={() => set({ cause: null })}>
          <span class="truncate">
            Cause: <code>{listSubjects(causeIds.flatMap((id) => report.causesById.get(id) ?? []))}</code>
          </span>
          <Icon name="close" size={12} />
        </button>
      )}
      <label class="field">
        <Icon name="search" />
        <input
          ref={search}
          type="search"
          aria-label="Search the routes"
          placeholder="Search routes and causes"
          value={report.params.get('search') ?? ''}
          onInput={(event) => set({ search: event.currentTarget.value })}
          onKeyDown={leaveSearch}
        />
      </label>
      <div class="segments outcomes" role="group" aria-label="Filter">
        {Object.entries(FILTERS).map(([name, { label, keeps }]) => (
          <button
            key={name}
            title={label}
            aria-label={`${label} ${countOf(keeps)}`}
            aria-pressed={name === report.filter}
            onClick={() => set({ verdict: name === 'all' ? null : name })}
          >
            {isVerdict(name) && <i class={`dot ${name}`} />}
            <span class={isVerdict(name) ? 'filter-name' : ''}>{label}</span>{' '}
            <span class="figure">{countOf(keeps)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
