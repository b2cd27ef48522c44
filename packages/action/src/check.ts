// One check from its inputs to its outcome: run, upload, comment.
import path from 'node:path';
import { context } from '@actions/github';
import {
  mergeWithOptions,
  type Options,
  RUN_FILES,
  type RunHooks,
  runWithOptions,
  type Summary,
  UserError,
} from '@difftool/core/internal';
import { keepBuildOutputInLog, withBaseCommit } from './against.ts';
import { withShotHashes } from './comment/shot-hashes.ts';
import { repeatStandingResult } from './comment/standing-result.ts';
import { changedFilesOf } from './github/changed-files.ts';
import { readPull } from './github/target.ts';
import { checkInputs, input } from './inputs.ts';
import { withJobCache } from './job-cache.ts';
import { info } from './log.ts';
import { maskRouteQueries, maskSecrets } from './masks.ts';
import { outputFolderOf, readOptions, requirePrevious, wantsJobSummary, warnOfUnusedLimits } from './options.ts';
import { type Outcome, SKIPPED } from './outcome.ts';
import { hasFinishedPreview, isOtherDeployment, lacksSite, withPreview } from './previews/index.ts';
import { mustWithhold, signsIn, whyWithheld, withoutPageText } from './privacy.ts';
import { logProgress, logResult } from './progress.ts';
import { type BucketPlace, publish, unpublished } from './publish/index.ts';
import { runPrefix } from './publish/names.ts';
import { readS3Config, type S3Config } from './publish/s3-config.ts';
import { type Step, showResult } from './show-result.ts';

export async function check(step: Step): Promise<Outcome | { skipped: string }> {
  const { github, target, signal } = step;
  checkInputs();
  const s3 = readS3Config();
  const given = await readOptions(context.eventName);
  step.hasJobSummary = wantsJobSummary(given);
  maskSecrets(given, s3, target.sha);
  const isOther = isOtherDeployment(given, target);
  if (isOther || lacksSite(given)) {
    info(`The deployment ${isOther ? 'is not the one that head names' : 'has no address'}.`);
    const standing = await repeatStandingResult(github, target);
    if (standing) return standing;
    // The job for a finished preview may still be running. This one is newer, so GitHub will show it in that one's place.
    if (isOther && !(await hasFinishedPreview(given, github, target))) return SKIPPED;
  }
  const isConfidential = signsIn(given) && (await mustWithhold(github));
  if (isConfidential) maskRouteQueries(given);
  if (isConfidential && given.shard) {
    throw new UserError(
      'A shard hands its images on as an artifact, which anyone can download from a public repository, and this run signs in.',
      'Run it in one job, or set publish-private: true.',
    );
  }
  const options = given.against === undefined ? await withPreview(given, github, target, signal) : given;
  if ('skipped' in options) return options;
  maskSecrets(options, s3, target.sha);

  const whole = await compare(options, step, isConfidential);
  // Tests sign in by their own code, which no option shows.
  const withhold = isConfidential || (whole.tests !== undefined && (await mustWithhold(github)));
  await logResult(withhold ? withoutPageText(whole) : whole, options);
  const hashed = await withShotHashes(whole, outputFolderOf(options), target.sha);
  const summary = withhold ? withoutPageText(hashed) : hashed;
  const published = withhold
    ? unpublished(whyWithheld(whole))
    : await publish(summary, options, s3 && !options.shard ? await bucketPlace(step, s3) : null, signal);
  const acceptedBy = await showResult(step, summary, published, options);
  return {
    verdict: acceptedBy ? 'pass' : summary.verdict,
    exitCode: acceptedBy ? 0 : summary.exitCode,
    summaryJson: path.join(outputFolderOf(options), RUN_FILES.summary),
    reportUrl: published.reportUrl,
    acceptedBy,
  };
}

async function compare(options: Options, { github, target, signal }: Step, isConfidential: boolean): Promise<Summary> {
  const onProgress = options.quiet ? undefined : logProgress;
  const hooks: RunHooks = { signal, onProgress, changedFiles: () => changedFilesOf(github, target) };
  const folders = input('merge');
  const run = (given: Options): Promise<Summary> =>
    withJobCache(given, { target, mayShare: !isConfidential }, (cached, shotFolder) =>
      runWithOptions(cached, { ...hooks, shotFolder }),
    );
  if (folders.length === 0 && options.against !== undefined)
    return run(await withBaseCommit(options, context.eventName)).catch(keepBuildOutputInLog);
  if (folders.length === 0) return run(options);
  if (options.shard) {
    throw new UserError('The inputs merge and shard cannot be used together.', 'Merge in a job of its own.');
  }
  const summary = await mergeWithOptions(folders, options, hooks);
  if (summary.gates.some(({ name }) => name === 'fail-on-regression')) requirePrevious(options);
  warnOfUnusedLimits(options, summary);
  return summary;
}

/** Only the closing of a pull request deletes objects, so none are written for a closed one, or without one. */
async function bucketPlace({ github, target }: Step, config: S3Config): Promise<BucketPlace | null> {
  const { pullNumber, sha } = target;
  if (pullNumber === null || (await readPull(github, pullNumber, sha)).outdated === 'has closed') return null;
  return { config, prefix: runPrefix(pullNumber, sha) };
}
