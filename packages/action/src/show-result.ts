// Shows how a run ended: in the comment, the job summary and the annotations.
import { appendFile } from 'node:fs/promises';
import { getInput } from '@actions/core';
import {
  messageOf,
  type Options,
  type Origin,
  renderAnnotations,
  type Summary,
  UserError,
} from '@difftool/core/internal';
import { accepts } from './comment/approval.ts';
import { renderBreak, renderResult, renderSkip } from './comment/body.ts';
import { digestsOf } from './comment/digests.ts';
import { afterSkip } from './comment/skip.ts';
import { repeatStandingResult } from './comment/standing-result.ts';
import { type Compose, openThread, type Thread } from './comment/thread.ts';
import { changedFilesOf } from './github/changed-files.ts';
import type { GitHub } from './github/client.ts';
import { payload } from './github/event.ts';
import type { Target } from './github/target.ts';
import { annotate, info, redact } from './log.ts';
import { BROKEN, type Outcome, SKIPPED } from './outcome.ts';
import type { Published } from './publish/index.ts';

export interface Step {
  github: GitHub;
  target: Target;
  signal: AbortSignal;
  /** False also leaves out the annotation of the result. */
  hasJobSummary: boolean;
}

/** The job that merges speaks for the shards. */
const threadOf = async ({ github, target }: Step, isShard: boolean): Promise<Thread | null> =>
  target.pullNumber === null || isShard ? null : openThread(github, target.pullNumber, target.sha);

/** A source map may name a file that the pull request left alone, or that is not in this repository. */
async function originsOfChange({ github, target }: Step, { causes }: Summary): Promise<(origin: Origin) => boolean> {
  const files = causes.some(({ origin }) => origin) ? await changedFilesOf(github, target) : null;
  return (origin) => files?.some(({ file }) => file === origin.file) ?? true;
}

/** Gives who accepted the changes, if anyone has. */
export async function showResult(
  step: Step,
  summary: Summary,
  published: Published,
  options: Options,
): Promise<string | null> {
  const thread = await threadOf(step, options.shard !== undefined);
  const acceptedBy = thread?.approval && accepts(thread.approval, summary) ? thread.approval.by : null;
  const isInChange = await originsOfChange(step, summary);
  const result = { summary, sha: step.target.sha, published, acceptedBy, isInChange };
  const wasPosted = await thread?.post(() => ({
    shown: digestsOf(summary),
    sha: result.sha,
    isFailing: !summary.passed && !acceptedBy,
    render: (maxBytes) => renderResult(result, thread, maxBytes),
  }));
  if (step.hasJobSummary) {
    await writeJobSummary(renderResult(result, wasPosted ? thread : null));
    if (acceptedBy) annotate('notice', `The changes were accepted by ${acceptedBy}.`);
    else process.stdout.write(renderAnnotations(summary, isInChange));
  }
  return acceptedBy;
}

export async function showSkip(step: Step, reason: string): Promise<Outcome> {
  const sentence = `${reason} Nothing was compared.`;
  if (step.hasJobSummary) annotate('notice', sentence);
  else info(sentence);
  const [sha, why] = [step.target.sha, redact(reason)];
  await postNotice(step, renderSkip(sha, why), (existing) => afterSkip(existing, sha, why));
  // A skip on any other event is this workflow's own newest word on the commit.
  return (payload.deployment && (await repeatStandingResult(step.github, step.target))) ?? SKIPPED;
}

export async function showBrokenRun(step: Step, error: unknown): Promise<Outcome> {
  annotate('error', explain(error));
  const { sha } = step.target;
  const markdown = renderBreak(sha, redact(messageOf(error)));
  await postNotice(step, markdown, () => ({ shown: [], sha, isFailing: true, render: () => markdown }));
  return BROKEN;
}

/** Anything but a `UserError` is a bug, and keeps its stack. */
export const explain = (error: unknown): string =>
  error instanceof Error && !(error instanceof UserError) ? (error.stack ?? error.message) : messageOf(error);

async function postNotice(step: Step, markdown: string, compose: Compose): Promise<void> {
  if (step.hasJobSummary) await writeJobSummary(markdown);
  const thread = await threadOf(step, getInput('shard') !== '');
  await thread?.post(compose);
}

async function writeJobSummary(markdown: string): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  await appendFile(file, markdown).catch((error: unknown) =>
    annotate('warning', `Cannot write the job summary: ${messageOf(error)}`),
  );
}
