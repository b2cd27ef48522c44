// The label accepts what the comment showed when it was added, and nothing that came later.
import { context } from '@actions/github';
import type { Summary } from '@difftool/core/internal';
import { type GitHub, inFullPages } from '../github/client.ts';
import { payload } from '../github/event.ts';
import type { PullNow } from '../github/target.ts';
import { input } from '../inputs.ts';
import { showsOnly } from './digests.ts';
import type { Approval } from './memory.ts';
import type { StickyComment } from './sticky.ts';

export const isApproveLabel = (name: string | undefined): boolean =>
  name?.toLowerCase() === input('approve-label').toLowerCase();

type Labelling = Omit<Approval, 'digests'>;

const UNNAMED = 'someone';

/** The approval that stands, given that the pull request has the label or may have it. */
export async function currentApproval(
  github: GitHub,
  pullNumber: number,
  pull: PullNow,
  { memory, updatedAt = '' }: StickyComment,
): Promise<Approval | null> {
  if (memory.shown.length === 0) return memory.approval;
  const inEvent = labellingInEvent();
  const listed = await listedLabellings(github, pullNumber);
  const last = [...listed, ...(inEvent ? [inEvent] : [])].toSorted((a, b) => a.at.localeCompare(b.at)).at(-1);
  // Where times are lacking, the label's own event counts, but not when its job is run again or comes too late.
  const isAfterComment =
    last?.at && updatedAt
      ? last.at !== memory.approval?.at && Date.parse(last.at) >= Date.parse(updatedAt)
      : inEvent !== null && !(context.runAttempt > 1) && !pull.outdated;
  const isNew = isAfterComment || (memory.lackedLabel && listed.length === 0 && pull.labels.some(isApproveLabel));
  return isNew ? { by: UNNAMED, at: '', ...last, digests: memory.shown } : memory.approval;
}

/** The run that the label started may have been cancelled, or the workflow may not listen for labels at all. */
async function listedLabellings(github: GitHub, pullNumber: number): Promise<Labelling[]> {
  const events = await github
    .paginate(github.rest.issues.listEvents, { ...inFullPages(), issue_number: pullNumber })
    .catch(() => []);
  return events
    .filter((event) => event.event === 'labeled' && 'label' in event && isApproveLabel(event.label.name))
    .map(({ actor, created_at: at }) => ({ by: actor?.login ?? UNNAMED, at }));
}

function labellingInEvent(): Labelling | null {
  const { action, label, sender, pull_request: pull } = payload;
  if (action !== 'labeled' || !isApproveLabel(label?.name)) return null;
  return { by: sender?.login || context.actor || UNNAMED, at: pull?.updated_at ?? '' };
}

/** A label accepts changes. It cannot make up for a page that broke or a gate with nothing to measure. */
export const canBeAccepted = ({ exitCode, routes, gates }: Summary): boolean =>
  exitCode !== 2 &&
  routes.every(({ status }) => status !== 'error') &&
  gates.every(({ ok, value }) => ok || value !== null);

export const accepts = (approval: Approval, summary: Summary): boolean =>
  canBeAccepted(summary) && showsOnly(summary, approval.digests);
