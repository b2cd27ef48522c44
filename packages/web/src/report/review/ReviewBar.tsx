import type { Decision, ReportRoute } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { ChangeStepper } from '../../compare/Toolbar.tsx';
import { IconButton } from '../../ui/controls.tsx';
import { useKeys } from '../../ui/events.ts';
import type { Report } from '../use-report.ts';
import { Decide } from './Decide.tsx';
import { hasOpenItems, progressOf } from './decisions.ts';
import { chosenScope, SCOPE_LABELS, scopesAt } from './scopes.ts';

/** Steps through the changes and decides on them. It stays at the foot of a route's page. */
export function ReviewBar({ report, route }: { report: Report; route: ReportRoute }): VNode {
  const { review, data } = report;
  const scopes = scopesAt(report, route);
  const scope = chosenScope(scopes, report.params.get('scope'));

  function decide(decision: Decision): void {
    if (!scope) return;
    const wasOpen = progressOf(scope.items, review.marks) === 'open';
    const marks = review.decide(scope.items, decision, scope.subject);
    if (wasOpen) report.goToOpen(marks);
  }
  useKeys(
    {
      y: () => decide('accepted'),
      x: () => decide('rejected'),
      s: scope && (() => report.set({ scope: scopes[(scopes.indexOf(scope) + 1) % scopes.length]!.name })),
    },
    { repeats: false },
  );

  const left = data.routes.filter((shot) => hasOpenItems(shot, review.marks)).length;
  const total = data.routes.filter(({ items }) => items.length > 0).length;
  return (
    <section class="review-bar" aria-label="Review">
      <ChangeStepper stepping={route.error ? { ...report.stepping, label: 'Not compared' } : report.stepping} />
      <span class="grow truncate muted news" role="status">
        {review.news}
      </span>
      {total > 0 && (
        <a class="figure muted left" href={report.linkTo(null)}>
          {left > 0 ? `${left} of ${total} shots left` : 'All decided'}
        </a>
      )}
      <IconButton icon="undo" label="Undo (u)" disabled={!review.undo} onClick={() => review.undo?.()} />
      {scope && (
        <>
          <label class="field scope">
            <select
              aria-label="What to decide on (s)"
              title="What to decide on (s)"
              value={scope.name}
              onChange={(event) => report.set({ scope: event.currentTarget.value })}
            >
              {scopes.map(({ name, subject }) => (
                <option key={name} value={name}>
                  {SCOPE_LABELS[name]}: {subject}
                </option>
              ))}
            </select>
          </label>
          <Decide review={review} scope={scope} onDecide={decide} />
        </>
      )}
    </section>
  );
}
