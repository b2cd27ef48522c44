import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useKeys } from '../ui/events.ts';
import { Icon } from '../ui/Icon.tsx';
import { causeSubject } from './Causes.tsx';
import { FILTERS } from './routes.ts';
import type { Report } from './use-report.ts';

export function Filters({ report }: { report: Report }): VNode {
  const { cause, found, set } = report;
  const search = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => search.current?.select() });

  function leaveSearch(event: KeyboardEvent): void {
    if (event.key === 'Enter' && report.groups[0]) location.hash = report.linkTo(report.groups[0][0]);
    if (event.key === 'Enter' || event.key === 'Escape') search.current?.blur();
  }

  return (
    <div class="filters">
      {cause && (
        <button class="chip" title="Show the routes of every cause" onClick={() => set({ cause: null })}>
          <span class="truncate">
            Cause: <code>{causeSubject(cause)}</code>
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
          placeholder="Search routes"
          value={report.params.get('search') ?? ''}
          onInput={(event) => set({ search: event.currentTarget.value })}
          onKeyDown={leaveSearch}
        />
      </label>
      <div class="segments" role="group" aria-label="Filter by verdict">
        {Object.entries(FILTERS).map(([name, { label, keeps }]) => (
          <button
            key={name}
            title={label}
            aria-pressed={name === report.filter}
            onClick={() => set({ verdict: name === 'all' ? null : name })}
          >
            {name !== 'all' && <i class={`dot ${name}`} />}
            <span class={name === 'all' ? '' : 'filter-name'}>{label}</span>{' '}
            <span class="figure">{found.filter(keeps).length}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
