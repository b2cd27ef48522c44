import { UserError } from '@difftool/core/internal';
import { check } from './check.ts';
import { repeatStandingResult } from './comment/standing-result.ts';
import { connect } from './github/client.ts';
import { closedPull, reasonToIgnore } from './github/event.ts';
import { findTarget, hasReopened, targetAtHand } from './github/target.ts';
import { checkInputs } from './inputs.ts';
import { annotate, info, mask } from './log.ts';
import { maskInputs } from './masks.ts';
import { wantsJobSummary } from './options.ts';
import { BROKEN, type Outcome, setOutcome, SKIPPED } from './outcome.ts';
import { readS3Config } from './publish/s3-config.ts';
import { explain, showBrokenRun, showSkip } from './show-result.ts';

async function main(signal: AbortSignal): Promise<Outcome> {
  maskInputs();
  const closed = closedPull();
  if (closed !== undefined) return cleanUp(closed, signal);
  const github = connect(signal);
  const reason = reasonToIgnore();
  if (reason) {
    info(`${reason} There is nothing to compare.`);
    return (await repeatStandingResult(github, await findTarget(github))) ?? SKIPPED;
  }
  // A run that cannot tell its target still has to replace the old result.
  const step = { github, target: targetAtHand(), signal, hasJobSummary: wantsJobSummary() };
  try {
    step.target = await findTarget(github);
    const outcome = await check(step);
    return 'skipped' in outcome ? await showSkip(step, outcome.skipped) : outcome;
  } catch (error) {
    signal.throwIfAborted();
    return showBrokenRun(step, error);
  }
}

async function cleanUp(pullNumber: number, signal: AbortSignal): Promise<Outcome> {
  checkInputs();
  const config = readS3Config();
  mask([config?.credentials.secretAccessKey]);
  if (config && (await hasReopened(connect(signal), pullNumber))) {
    info('The pull request is open again, so its objects stay in the bucket.');
    return SKIPPED;
  }
  const deleted = config ? await (await import('./publish/to-bucket.ts')).deletePull(config, pullNumber) : 0;
  info(`The pull request has closed. Objects deleted from the bucket: ${deleted}.`);
  return SKIPPED;
}

const cancellation = new AbortController();
for (const name of ['SIGINT', 'SIGTERM']) {
  process.once(name, () =>
    cancellation.abort(new UserError('The job was cancelled.', 'The comment is left as it was.')),
  );
}

setOutcome(
  await main(cancellation.signal).catch((error: unknown) => {
    annotate('error', explain(cancellation.signal.reason ?? error));
    return BROKEN;
  }),
);
