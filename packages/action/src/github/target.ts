// Which commit is being checked, and for which pull request.
import { context } from '@actions/github';
import { messageOf, UserError } from '@difftool/core/errors';
import { input } from '../inputs.ts';
import { annotate } from '../log.ts';
import { type GitHub, grantAdvice, inFullPages } from './client.ts';
import { payload, type PullRequest } from './event.ts';
import { isRefusal } from './retry.ts';

export interface Target {
  sha: string;
  /** Null on a push or a schedule. */
  pullNumber: number | null;
}

export async function findTarget(github: GitHub): Promise<Target> {
  const { pull_request: pull, workflow_run: workflow, deployment } = payload;
  const [namedNumber, namedSha] = [input('pr-number'), input('sha')?.toLowerCase()];
  const pullNumber = namedNumber ?? pull?.number;
  const eventSha = (pull?.number === pullNumber ? pull?.head.sha : undefined) ?? workflow?.head_sha ?? deployment?.sha;
  const sha = namedSha ?? eventSha;
  try {
    if (pullNumber !== undefined) return { pullNumber, sha: sha ?? (await getPull(github, pullNumber)).head.sha };
    if (sha === undefined) return { pullNumber: null, sha: context.sha };
    const listed = workflow?.pull_requests?.find((candidate) => candidate.head.sha === sha);
    return { pullNumber: (listed ?? (await findOpenPull(github, sha)))?.number ?? null, sha };
  } catch (cause) {
    throw new UserError(
      `Cannot look up the pull request: ${messageOf(cause)}`,
      isRefusal(cause) ? grantAdvice('pull-requests: write') : 'Check the inputs pr-number and sha.',
      { cause },
    );
  }
}

const getPull = async (github: GitHub, number: number): Promise<PullRequest> =>
  (await github.rest.pulls.get({ ...context.repo, pull_number: number })).data;

/** The list by commit holds merged pull requests too, and lacks those from forks. */
async function findOpenPull(github: GitHub, sha: string): Promise<PullRequest | undefined> {
  const isAtCommit = (pull: PullRequest): boolean => pull.state === 'open' && pull.head.sha.startsWith(sha);
  const withCommit = await github
    .paginate(github.rest.repos.listPullRequestsAssociatedWithCommit, { ...inFullPages(), commit_sha: sha })
    .catch(() => []);
  return (
    withCommit.find(isAtCommit) ??
    (await github.paginate(github.rest.pulls.list, { ...inFullPages(), state: 'open' })).find(isAtCommit)
  );
}

export interface PullNow {
  labels: string[];
  /** Why this run's result no longer belongs on the pull request. */
  outdated: 'has closed' | 'has moved to a newer commit' | null;
}

/** The pull request as it is now, not as it was in the event. */
export async function readPull(github: GitHub, number: number, sha: string): Promise<PullNow> {
  const inEvent = payload.pull_request?.number === number ? payload.pull_request : undefined;
  const pull = await getPull(github, number).catch((error: unknown) => {
    annotate('warning', `Cannot read the pull request, so it is taken to be as in the event: ${messageOf(error)}`);
    return inEvent;
  });
  // The input `sha` may name the merge commit, which is never the head.
  const hasMoved = pull !== undefined && !pull.head.sha.startsWith(sha) && pull.head.sha !== inEvent?.head.sha;
  return {
    labels: pull?.labels?.flatMap((label) => label.name ?? []) ?? [],
    outdated: pull?.state === 'closed' ? 'has closed' : hasMoved ? 'has moved to a newer commit' : null,
  };
}
