import path from 'node:path';
import { realPathOf } from '../util/files/paths.ts';
import { pathOnDisk } from '../model/side-prefix.ts';
import { resolvePlaces } from '../options/places.ts';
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
  const output = outputBeside(inputs, session);
  try {
    checkDestinations(options);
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
    await withdrawEarlierRun(input, context, inputsOf);
    throw error;
  }
}

/** For a run that cannot start: removes the verdict of the one before it, as far as `input` says where that is. */
export async function withdrawEarlierRun(
  input: object,
  context: OptionsContext,
  inputsOf: (options: Options) => string[],
): Promise<void> {
  try {
    const options = await resolvePlaces({ ...input }, context);
    const sides = [options.base, options.baseline, options.head].filter((side) => side !== undefined);
    const inputs = [...sides.map(pathOnDisk), ...inputsOf(options)];
    await Session.run(options, {}, async (session) => outputBeside(inputs, session).withdraw(reportFiles(options)));
  } catch {
    // The reason why the run cannot start is the one to report.
  }
}

/** The output folder, once it is known that the run would harm none of its inputs. */
function outputBeside(inputs: string[], session: Session): OutputFolder {
  const { options } = session;
  const output = session.closeLater(new OutputFolder(path.resolve(options.cwd, options.out)));
  const realInputs = inputs.map((input) => realPathOf(path.resolve(options.cwd, input)));
  protectInputs(output, realInputs, [], options);
  return output;
}
