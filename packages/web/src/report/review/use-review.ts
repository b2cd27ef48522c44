import type { Decision, ReportData, ReviewItem, ReviewState } from '@difftool/core/portable';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useWindowEvent } from '../../ui/events.ts';
import { changesFor, type MarkChanges, withChanges } from './decisions.ts';
import { browserStore, serverStore } from './stores.ts';

/** A decision that can be undone. */
interface Step {
  /** What was done, such as "Accepted .button". */
  text: string;
  reverse: MarkChanges;
  /** The page's hash when it was made. */
  place: string;
}

export interface Review extends ReviewState {
  /** Returns the marks as they will be once the store has them. */
  decide: (items: ReviewItem[], decision: Decision, subject: string) => ReviewState['marks'];
  /** Has the baseline catch up with these items' decisions. */
  resend: (items: ReviewItem[]) => void;
  /** Missing when there is nothing to undo. */
  undo?: () => void;
  /** What happened last, for the status line. */
  news: string;
  /** Why the last decision was not kept. */
  failure: string | null;
  dismissFailure: () => void;
  isSaving: boolean;
}

export function useReview({ served }: ReportData): Review {
  const store = useMemo(() => (served ? serverStore(served) : browserStore()), [served]);
  const [stored, setStored] = useState<ReviewState>({ marks: {}, written: [], baseline: null, problem: null });
  // A decision shows at once, and is sent when those before it have been answered.
  const [pending, setPending] = useState<MarkChanges[]>([]);
  const queue = useRef(Promise.resolve());
  const [steps, setSteps] = useState<Step[]>([]);
  const [news, setNews] = useState('');
  const [failure, setFailure] = useState<string | null>(null);
  const marks = useMemo(() => pending.reduce(withChanges, stored.marks), [stored, pending]);

  function send(changes: MarkChanges, onFailure?: () => void): void {
    setPending((waiting) => [...waiting, changes]);
    queue.current = queue.current.then(async () => {
      try {
        setStored(await store(changes));
      } catch (error) {
        setFailure(error instanceof Error ? error.message : String(error));
        setNews('');
        onFailure?.();
      }
      setPending((waiting) => waiting.filter((other) => other !== changes));
    });
  }
  useLayoutEffect(() => send({}), [store]);
  // Another tab has decided something.
  useWindowEvent('storage', () => served || send({}));

  function decide(items: ReviewItem[], decision: Decision, subject: string): ReviewState['marks'] {
    const changes = changesFor(items, decision, marks);
    const verb = Object.values(changes).includes(null) ? 'Reopened' : decision === 'accepted' ? 'Accepted' : 'Rejected';
    const reverse = Object.fromEntries(Object.keys(changes).map((key) => [key, marks[key] ?? null]));
    const step = { text: `${verb} ${subject}`, reverse, place: location.hash };
    setSteps((earlier) => [...earlier, step]);
    setNews(step.text);
    setFailure(null);
    send(changes, () => setSteps((all) => all.filter((other) => other !== step)));
    return withChanges(marks, changes);
  }

  function undo(step: Step): void {
    setSteps((all) => all.filter((other) => other !== step));
    setNews(`Undone: ${step.text}`);
    setFailure(null);
    send(step.reverse, () => setSteps((all) => [...all, step]));
    if (location.hash !== step.place) location.hash = step.place;
  }

  const last = steps.at(-1);
  return {
    ...stored,
    marks,
    decide,
    resend: (items) => send(Object.fromEntries(items.map(({ key }) => [key, marks[key] ?? null]))),
    undo: last && (() => undo(last)),
    news,
    failure,
    dismissFailure: () => setFailure(null),
    isSaving: pending.length > 0,
  };
}
