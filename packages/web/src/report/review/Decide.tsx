import type { Decision } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { type Progress, progressOf } from './decisions.ts';
import type { Scope } from './scopes.ts';
import type { Review } from './use-review.ts';

const BUTTONS = [
  { decision: 'rejected', verb: 'Reject', icon: 'close', key: 'x' },
  { decision: 'accepted', verb: 'Accept', icon: 'check', key: 'y' },
] as const;

interface DecideProps {
  review: Review;
  scope: Scope;
  /** For the pair that the keys press. */
  onDecide?: (decision: Decision) => void;
}

/** Reject and Accept. The one that is pressed takes its decision back. */
export function Decide({ review, scope: { items, subject }, onDecide }: DecideProps): VNode | null {
  if (items.length === 0) return null;
  const progress = progressOf(items, review.marks);
  return (
    <span class="decide">
      {BUTTONS.map(({ decision, verb, icon, key }) => (
        <button
          key={decision}
          class={`button ${decision}`}
          aria-label={`${verb} ${subject}`}
          title={`${verb} ${subject}${onDecide ? ` (${key})` : ''}`}
          aria-pressed={progress === 'mixed' ? 'mixed' : progress === decision}
          onClick={() => (onDecide ? onDecide(decision) : review.decide(items, decision, subject))}
        >
          <Icon name={icon} />
          <span class="verb">{verb}</span>
        </button>
      ))}
    </span>
  );
}

const MARKS = {
  accepted: { icon: 'check', text: 'Accepted' },
  rejected: { icon: 'close', text: 'Rejected' },
  mixed: { icon: 'close', text: 'Partly rejected' },
} as const;

/** Says what was decided, if anything. */
export function Decided({ progress }: { progress: Progress | null }): VNode | null {
  if (progress === null || progress === 'open') return null;
  const { icon, text } = MARKS[progress];
  return (
    <span class={`decided ${progress}`} role="img" aria-label={text} title={text}>
      <Icon name={icon} size={11} />
    </span>
  );
}
