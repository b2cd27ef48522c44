import path from 'node:path';
import { realPathOf } from '../files/paths.ts';
import type { Session } from '../session.ts';
import { checkDestinations, reportFiles } from './destinations.ts';
import { OutputFolder } from './folder.ts';
import { InputInTheWay, protectInputs } from './protect-inputs.ts';

/**
 * Hands `work` the output folder, still untouched. Should `work` fail before it opens the folder, the earlier run's
 * files go all the same: its verdict must not pass for this one's. `inputs` are paths as the user wrote them.
 */
export async function withOutputFolder<Result>(
  session: Session,
  inputs: string[],
  work: (output: OutputFolder) => Promise<Result>,
): Promise<Result> {
  const { options } = session;
  const output = session.closeLater(new OutputFolder(path.resolve(options.cwd, options.out)));
  const realInputs = inputs.map((input) => realPathOf(path.resolve(options.cwd, input)));
  protectInputs(output, realInputs, [], options);
  checkDestinations(options);
  try {
    return await work(output);
  } catch (error) {
    if (!(error instanceof InputInTheWay)) output.withdrawEarlierRun(reportFiles(options));
    throw error;
  }
}
