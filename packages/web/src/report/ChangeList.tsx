import type { Cause, Change } from '@difftool/core';
import type { ReportRoute, ReviewItem } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { RegionFacts } from '../compare/RegionFacts.tsx';
import { causeIn, groupCauses, groupKey } from './cause-groups.ts';
import { CauseText } from './Causes.tsx';
import { groupBy } from './group-by.ts';
import { Decided } from './review/Decide.tsx';
import { type Progress, progressOf } from './review/decisions.ts';
import type { Report } from './use-report.ts';

const causesOf = (changes: Change[], { causesById, route }: Report): Cause[] =>
  [...new Set(changes.flatMap((change) => change.causes))]
    .flatMap((id) => causesById.get(id) ?? [])
    .map((cause) => (route ? causeIn(cause, route) : cause));

const itemsIn = (changes: Change[], { route }: Report): ReviewItem[] =>
  route?.items.filter(({ change }) => changes.includes(route.changes[change ?? -1]!)) ?? [];

/** What is known of one change, or of several with like causes. */
export function ChangeFacts({ report, changes }: { report: Report; changes: Change[] }): VNode {
  const progressIn = (group: Cause[]): Progress =>
    progressOf(
      itemsIn(changes, report).filter(({ cause }) => group.some(({ id }) => id === cause)),
      report.review.marks,
    );
  // The cause that the next decision is about comes first.
  const groups = groupCauses(causesOf(changes, report)).toSorted(
    (a, b) => Number(progressIn(b) === 'open') - Number(progressIn(a) === 'open'),
  );
  return (
    <span class="change-facts">
      {changes[0] && <RegionFacts region={changes[0]} places={changes.length} />}
      {groups.map((group) => (
        <span key={group[0].id} class="row">
          <CauseText group={group} />
          {groups.length > 1 && <Decided progress={progressIn(group)} />}
        </span>
      ))}
      {groups.length === 0 && <span class="muted">No cause was found for this change.</span>}
    </span>
  );
}

/** A route's changes. Those with like causes share an entry, and each click on it goes to the next of them. */
export function ChangeList({ report, route }: { report: Report; route: ReportRoute }): VNode {
  const entries = useMemo(() => {
    const keyOf = (change: Change, index: number): string | number =>
      [...new Set(causesOf([change], report).map(groupKey))].join() || index;
    return [...groupBy(route.changes, keyOf).values()];
  }, [route]);
  const selected = route.changes[report.change ?? -1];

  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const column = list.current?.closest('.details');
    // Where the list lies below the pictures, following it would scroll them away.
    if (column && column.scrollHeight > column.clientHeight)
      list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  return (
    <ol class="changes" ref={list}>
      {entries.map((changes, index) => {
        const at = selected ? changes.indexOf(selected) : -1;
        const next = route.changes.indexOf(changes[(at + 1) % changes.length]!);
        return (
          <li key={index}>
            <button aria-pressed={at >= 0} onClick={() => report.goTo({ route, change: next })}>
              <ChangeFacts report={report} changes={changes} />
              <Decided progress={progressOf(itemsIn(changes, report), report.review.marks)} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}
