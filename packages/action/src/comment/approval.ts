// The label accepts what the comment showed when it was added, and nothing that came later.
import type { Summary } from '@difftool/core/summary';
import { type GitHub, inFullPages } from '../github/client.ts';
import { payload } from '../github/event.ts';
import { input } from '../inputs.ts';
import { showsOnly } from './digests.ts';
import type { Approval } from './memory.ts';
import type { StickyComment } from './sticky.ts';

export const isApproveLabel = (name: string | undefined): boolean =>
  name?.toLowerCase() === input('approve-label').toLowerCase();

/** The approval that stands, given that the pull request has the label. */
export async function currentApproval(
  github: GitHub,
  pullNumber: number,
  { memory, updatedAt }: StickyComment,
): Promise<Approval | null> {
  const labelling = await lastLabelling(github, pullNumber);
  const isNew = labelling && labelling.at !== memory.approval?.at && Date.parse(labelling.at) >= Date.parse(updatedAt);
  return isNew && memory.shown.length > 0 ? { ...labelling, digests: memory.shown } : memory.approval;
}

/** The run that the label started may have been cancelled, or the workflow may not listen for labels at all. */
async function lastLabelling(github: GitHub, pullNumber: number): Promise<Omit<Approval, 'digests'> | null> {
  const events = await github
    .paginate(github.rest.issues.listEvents, { ...inFullPages(), issue_number: pullNumber })
    .catch(() => []);
  const listed = events
    .filter((event) => event.event === 'labeled' && 'label' in event && isApproveLabel(event.label.name))
    .map(({ actor, created_at: at }) => ({ by: actor.login, at }));
  const { action, label, sender, pull_request: pull } = payload;
  const inEvent =
    action === 'labeled' && isApproveLabel(label?.name) && sender && pull?.updated_at
      ? [{ by: sender.login, at: pull.updated_at }]
      : [];
  return [...listed, ...inEvent].toSorted((a, b) => Date.parse(b.at) - Date.parse(a.at))[0] ?? null;
}

/** A label accepts changes. It cannot make up for a page that broke or a gate with nothing to measure. */
export const canBeAccepted = ({ exitCode, routes, gates }: Summary): boolean =>
  exitCode !== 2 &&
  routes.every(({ status }) => status !== 'error') &&
  gates.every(({ ok, value }) => ok || value !== null);

export const accepts = (approval: Approval, summary: Summary): boolean =>
  canBeAccepted(summary) && showsOnly(summary, approval.digests);
