// Which commit is being checked, and for which pull request.
import { context } from '@actions/github';
import { messageOf, orUndefined, UserError } from '@difftool/core/internal';
import { input } from '../inputs.ts';
import { annotate } from '../log.ts';
import { type GitHub, givenToken, grantAdvice, inFullPages } from './client.ts';
import { payload, type PullRequest, queuedPull } from './event.ts';
import { isRefusal } from './retry.ts';

export interface Target {
  /** Empty when nothing names the commit. */
  sha: string;
  /** Null on a push or a schedule. */
  pullNumber: number | null;
}

// A bad input is reported later, in the comment that the other input or the event leads to.
const givenNumber = (): number | undefined => orUndefined(() => input('pr-number'));
const givenSha = (): string | undefined => orUndefined(() => input('sha'))?.toLowerCase();

/** As far as it is known without asking GitHub. */
export function targetAtHand(): Target {
  const { pull_request: pull } = payload;
  const number = pull ? undefined : givenNumber();
  if (number !== undefined) return { pullNumber: number, sha: givenSha() ?? '' };
  return { pullNumber: pull?.number ?? null, sha: pull?.head?.sha ?? context.sha ?? '' };
}

export async function findTarget(github: GitHub): Promise<Target> {
  const { pull_request: pull, workflow_run: workflow, merge_group: queued, deployment } = payload;
  const pullNumber = givenNumber() ?? pull?.number ?? queuedPull();
  const sha =
    givenSha() ?? pullInEvent(pullNumber)?.head?.sha ?? workflow?.head_sha ?? queued?.head_sha ?? deployment?.sha;
  if (pullNumber !== undefined) return { pullNumber, sha: sha ?? (await headOf(github, pullNumber)) };
  if (sha === undefined) return targetAtHand();
  const listed = workflow?.pull_requests?.find(({ head }) => (head?.sha ?? sha) === sha);
  return { pullNumber: (listed ?? (await findOpenPull(github, sha)))?.number ?? null, sha };
}

const pullInEvent = (number: number | undefined): PullRequest | undefined =>
  payload.pull_request?.number === number ? payload.pull_request : undefined;

async function headOf(github: GitHub, number: number): Promise<string> {
  try {
    return (await github.rest.pulls.get({ ...context.repo, pull_number: number })).data.head.sha;
  } catch (cause) {
    throw new UserError(
      `Cannot look up the pull request ${number}: ${messageOf(cause)}`,
      `Check the input pr-number, or give sha too. ${isRefusal(cause) ? grantAdvice('pull-requests: write') : ''}`,
      { cause },
    );
  }
}

/** The list by commit holds merged pull requests too, and lacks those from forks. */
async function findOpenPull(github: GitHub, sha: string): Promise<PullRequest | undefined> {
  const { paginate, rest } = github;
  const isAtCommit = (pull: PullRequest): boolean => pull.state === 'open' && isAt(pull, sha);
  const withCommit = await paginate(rest.repos.listPullRequestsAssociatedWithCommit, {
    ...inFullPages(),
    commit_sha: sha,
  }).catch(() => []);
  try {
    return (
      withCommit.find(isAtCommit) ??
      (await paginate(rest.pulls.list, { ...inFullPages(), state: 'open' })).find(isAtCommit)
    );
  } catch (error) {
    const reason = isRefusal(error) ? grantAdvice('pull-requests: write') : `${messageOf(error)}.`;
    annotate('warning', `The commit's pull request could not be looked up, so there is no comment. ${reason}`);
    return undefined;
  }
}

/** Either may be abbreviated. One that is not known equals none. */
export const isSameCommit = (a: string | null | undefined, b: string): boolean =>
  Boolean(a && b && (a.startsWith(b) || b.startsWith(a)));

const isAt = ({ head, merge_commit_sha: merge }: PullRequest, sha: string): boolean =>
  (head?.sha?.startsWith(sha) ?? true) || isSameCommit(merge, sha);

export interface PullNow {
  labels: string[];
  headSha: string;
  /** False when GitHub did not answer, and the event stands in. */
  isCurrent: boolean;
  /** Why this run's result no longer belongs on the pull request. */
  outdated: 'has closed' | 'is in the merge queue' | 'has moved to a newer commit' | null;
}

/** The pull request as it is now, not as it was in the event. */
export async function readPull(github: GitHub, number: number, sha: string): Promise<PullNow> {
  const inEvent = pullInEvent(number);
  const answer = await github.rest.pulls.get({ ...context.repo, pull_number: number }).catch((error: unknown) => {
    annotate('warning', `Cannot read the pull request, so it is taken to be as in the event: ${messageOf(error)}`);
    return null;
  });
  const pull: PullRequest | undefined = answer?.data ?? inEvent;
  // The input `sha` may name the event's merge commit, which GitHub makes anew when the base branch moves.
  const hasMoved = pull !== undefined && !isAt(pull, sha) && pull.head?.sha !== inEvent?.head?.sha;
  const elsewhere = payload.merge_group ? 'is in the merge queue' : hasMoved ? 'has moved to a newer commit' : null;
  return {
    labels: pull?.labels?.flatMap((label) => label.name ?? []) ?? [],
    headSha: pull?.head?.sha ?? '',
    isCurrent: answer !== null,
    outdated: pull?.state === 'closed' ? 'has closed' : elsewhere,
  };
}

/** A `closed` job may start late, or be run again. One that may not ask goes by its event. */
export async function hasReopened(github: GitHub, number: number): Promise<boolean> {
  try {
    return (await github.rest.pulls.get({ ...context.repo, pull_number: number })).data.state === 'open';
  } catch (cause) {
    if (!givenToken() || isRefusal(cause)) return false;
    throw new UserError(
      `Cannot tell whether the pull request is still closed, so nothing was deleted: ${messageOf(cause)}`,
      'Run the job again.',
      { cause },
    );
  }
}
