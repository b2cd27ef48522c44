import type { ReportRoute } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { CopyButton, IconButton, Notice } from '../../ui/controls.tsx';
import { count } from '../../ui/format.ts';
import { groupBy } from '../group-by.ts';
import type { Report } from '../use-report.ts';
import { ApproveCommand } from './ApproveCommand.tsx';
import { hasOpenItems, itemsOf, outcomeOf } from './decisions.ts';
import { textToHandOn } from './hand-on.ts';

/** How far the review is, and what comes of it. */
export function ReviewPanel({ report }: { report: Report }): VNode | null {
  const { data, review } = report;
  const shots = data.routes.filter(({ items }) => items.length > 0);
  if (shots.length === 0) return null;
  const left = shots.filter((shot) => hasOpenItems(shot, review.marks));
  const byOutcome = groupBy(shots, (shot) => outcomeOf(shot, review.marks));
  const [accepted = [], rejected = [], open = []] = (['accepted', 'rejected', 'open'] as const).map((outcome) =>
    byOutcome.get(outcome),
  );
  const hasBegun = itemsOf(shots).some(({ key }) => review.marks[key]);
  // A head that lost its pages must not empty the baseline at one press.
  const rest = itemsOf(left.filter(({ status }) => status !== 'removed'));
  const text = rejected.length > 0 || left.length === 0 ? textToHandOn(data, review.marks) : '';

  return (
    <section class="card stack review-panel" aria-label="Review">
      <div class="row wrap">
        <div class="grow review-words">
          <h2>
            {left.length === 0 ? 'Review finished' : `${count(left.length, 'shot')} ${hasBegun ? 'left' : 'to review'}`}
          </h2>
          <p class="muted" role="status">
            {hasBegun ? `${accepted.length} accepted, ${rejected.length} rejected. ` : ''}
            {review.baseline && <Written report={report} accepted={accepted} />}
            {!review.baseline && !hasBegun && 'Accept or reject a whole cause at once, or go through the changes.'}
          </p>
        </div>
        {review.undo && <IconButton icon="undo" label="Undo (u)" onClick={review.undo} />}
        {rest.length > 0 && (
          <button class="button outlined" onClick={() => review.decide(rest, 'accepted', 'all that was left')}>
            {hasBegun ? 'Accept the rest' : 'Accept all'}
          </button>
        )}
        {left.length > 0 && (
          <button
            class="button primary"
            title="Go to the first change that is left (r)"
            onClick={() => report.goToOpen(review.marks)}
          >
            {hasBegun ? 'Continue' : 'Start the review'}
          </button>
        )}
      </div>
      {hasBegun && (
        <div class="tally" aria-hidden="true">
          {Object.entries({ accepted, rejected, open }).map(
            ([name, { length }]) => length > 0 && <i key={name} class={name} style={{ flexGrow: length }} />,
          )}
        </div>
      )}
      {review.problem && (
        <Notice tone="warning" title="The baseline cannot be written">
          {review.problem}
        </Notice>
      )}
      <ApproveCommand report={report} />
      {text && (
        <div class="stack">
          <h3 class="caption">To hand on</h3>
          <div class="command">
            <pre class="grow" tabIndex={0}>
              {text}
            </pre>
            <CopyButton text={text} label="Copy the text" />
          </div>
        </div>
      )}
    </section>
  );
}

/** A shot can be accepted and not written: its changes were decided in an earlier run, when it still had others. */
function Written({ report: { review }, accepted }: { report: Report; accepted: ReportRoute[] }): VNode {
  const written = new Set(review.written);
  const waiting = accepted.filter(({ approvalId }) => !written.has(approvalId));
  return (
    <>
      {written.size > 0 ? `${count(written.size, 'shot')} written to ` : 'Accepted shots are written to '}
      <code>{review.baseline}</code>.{' '}
      {waiting.length > 0 && !review.isSaving && (
        <button class="link" onClick={() => review.resend(itemsOf(waiting))}>
          Write the {count(waiting.length, 'shot')} accepted earlier
        </button>
      )}
    </>
  );
}
