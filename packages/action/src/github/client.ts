import { setTimeout as sleep } from 'node:timers/promises';
import { context, getOctokit } from '@actions/github';
import { messageOf } from '@difftool/core/internal';
import { input } from '../inputs.ts';
import { info } from '../log.ts';
import { failureOf, secondsToWait } from './retry.ts';

export type GitHub = ReturnType<typeof getOctokit>;

const MOST_ATTEMPTS = 6;
const REQUEST_TIMEOUT_MS = 60_000;

/** The parameters of every list request. */
export const inFullPages = (): { owner: string; repo: string; per_page: number } => ({
  ...context.repo,
  per_page: 100,
});

export const repositoryUrl = (): string =>
  `${context.serverUrl || 'https://github.com'}/${context.repo.owner}/${context.repo.repo}`;
export const runUrl = (): string => `${repositoryUrl()}/actions${context.runId ? `/runs/${context.runId}` : ''}`;

export const givenToken = (): string | undefined => input('token') ?? input('github-token');

/** A client that waits out rate limits and passing faults. */
export function connect(signal: AbortSignal): GitHub {
  const token = givenToken();
  const github = getOctokit(token ?? 'none');
  github.hook.wrap('request', async (request, options) => {
    // Only now: a run that asks nothing of GitHub needs no token.
    if (!token) throw new Error('the inputs token and github-token are both empty');
    for (let attempt = 1; ; attempt++) {
      try {
        options.request = {
          ...options.request,
          signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]),
        };
        return await request(options);
      } catch (error) {
        const seconds = secondsToWait(failureOf(error), options.method, attempt, Date.now());
        if (seconds === null || attempt === MOST_ATTEMPTS || signal.aborted) throw error;
        info(`GitHub: ${messageOf(error)}. Trying again in ${seconds} s.`);
        await sleep(seconds * 1000, undefined, { signal });
      }
    }
  });
  return github;
}

export const grantAdvice = (...permissions: string[]): string =>
  `Add ${permissions.map((permission) => `"${permission}"`).join(' and ')} to the permissions of the workflow.`;
