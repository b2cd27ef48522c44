import { describeCause } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Badge } from '../ui/controls.tsx';
import { count } from '../ui/format.ts';
import { useRemembered } from '../ui/remembered.ts';
import { type CauseGroup, groupCauses, listSubjects } from './cause-groups.ts';
import { Decide } from './review/Decide.tsx';
import { causeScope } from './review/scopes.ts';
import type { Report } from './use-report.ts';

const SHOWN_AT_FIRST = 6;
const MOST_DESCRIBED = 3;
const COLOUR = /(#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\))/i;

/** Puts a sample before each colour that a style's description names. */
const withSamples = (description: string): (VNode | string)[] =>
  description.split(COLOUR).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class="colour">
        <i style={{ backgroundColor: part }} />
        {part}
      </span>
    ),
  );

export function CauseText({ group }: { group: CauseGroup }): VNode {
  const [cause] = group;
  const { edit, source } = describeCause(cause);
  const edits = group.slice(0, MOST_DESCRIBED).map((member) => describeCause(member).edit);
  const more = group.length > MOST_DESCRIBED ? `, and ${group.length - MOST_DESCRIBED} more` : '';
  return (
    <span class="cause-text">
      <code class="selector" title={cause.selector ?? undefined}>
        {listSubjects(group)}
      </code>
      <span>{cause.type === 'style' ? withSamples(edit) : edits.join(', ') + more}</span>
      {source && (
        <code class="muted" title={cause.rule ? `In the rule ${cause.rule.selector}` : undefined}>
          {source}
        </code>
      )}
    </span>
  );
}

export function Causes({ report }: { report: Report }): VNode {
  const groups = useMemo(() => groupCauses(report.data.causes), [report.data]);
  const [asked, setAsked] = useRemembered('causes shown', SHOWN_AT_FIRST);
  const limit = Math.max(asked, groups.findIndex((group) => isPicked(report, group)) + 1);
  return (
    <section class="stack" aria-label="Causes">
      <div class="section-head">
        <h2>What changed, and why</h2>
        <span class="muted wide-only">Pick a cause to see its routes</span>
      </div>
      <ul class="card rows">
        {groups.slice(0, limit).map((group) => (
          <CauseRow key={group[0].id} report={report} group={group} />
        ))}
        {groups.length > limit && (
          <li>
            <button class="more" onClick={() => setAsked(limit * 10)}>
              Show more ({groups.length - limit})
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

const isPicked = ({ causeIds }: Report, group: CauseGroup): boolean => group.some(({ id }) => causeIds.includes(id));

function CauseRow({ report, group }: { report: Report; group: CauseGroup }): VNode {
  const ids = group.map(({ id }) => id);
  const routes = [...new Set(group.flatMap((cause) => cause.routes))];
  const hasDefect = report.data.routes.some(({ defects }) =>
    defects.some(({ causes }) => ids.includes(causes[0] ?? '')),
  );
  return (
    <li class="cause-row">
      <button
        class="cause"
        aria-pressed={isPicked(report, group)}
        onClick={() => report.set({ cause: isPicked(report, group) ? null : ids.join(' ') })}
      >
        <span class="caption wide-only" title={ids.join(' ')}>
          {group[0].type}
        </span>
        <CauseText group={group} />
        {hasDefect && <Badge tone="fail">Breaks something</Badge>}
        <span class="muted truncate reach">on {routes.length === 1 ? routes[0] : count(routes.length, 'route')}</span>
      </button>
      <Decide review={report.review} scope={causeScope(report, ids)} />
    </li>
  );
}
