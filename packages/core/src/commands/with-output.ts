import path from 'node:path';
import { realPathOf } from '../util/files/paths.ts';
import { type OptionsContext, resolveOptions } from '../options/resolve.ts';
import type { Options } from '../options/schema.ts';
import { Session } from './session.ts';
import { checkDestinations, reportFiles } from '../store/output/destinations.ts';
import { OutputFolder } from '../store/output/folder.ts';
import { InputInTheWay, protectInputs } from '../store/output/protect-inputs.ts';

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
    if (!(error instanceof InputInTheWay)) output.withdraw(reportFiles(options));
    throw error;
  }
}

/** The options of a run or a merge. One that cannot be read, such as a secret that is not set, breaks the run too. */
export async function resolveOrWithdraw(
  input: object,
  context: OptionsContext,
  inputsOf: (options: Options) => string[],
): Promise<Options> {
  try {
    return await resolveOptions(input, context);
  } catch (error) {
    const withdraw = (options: Options): Promise<never> =>
      Session.run(options, {}, (session) => withOutputFolder(session, inputsOf(options), () => Promise.reject(error)));
    await resolveOptions(input, { ...context, placesOnly: true })
      .then(withdraw)
      .catch(() => undefined);
    throw error;
  }
}
