import path from 'node:path';
import { UserError } from '../errors.ts';
import { isFolder, isInside, realPathOf } from '../files/paths.ts';
import type { Options } from '../options/schema.ts';
import { reportFiles } from '../report/write-reports.ts';
import type { OutputFolder } from './folder.ts';
import { ROUTE_FILES, RUN_FILES } from './names.ts';

/** The run would harm one of its own inputs. Nothing has been touched. */
export class InputInTheWay extends UserError {}

/** Throws when a file that the run would remove or write is an input, or lies in a folder that is one. */
export function protectInputs(
  output: OutputFolder,
  sideInputs: string[],
  routeFolders: string[],
  options: Options,
): void {
  const resolve = (file: string): string => realPathOf(path.resolve(options.cwd, file));
  const { configFile, storageState, baseStorageState, headStorageState, sitemap, previous, persistSummary } = options;
  const namedFiles = [configFile, storageState, baseStorageState, headStorageState, sitemap]
    .filter((file) => typeof file === 'string')
    .map(resolve);
  const history = [previous, persistSummary].filter((file) => file !== undefined).map(resolve);

  const inOutput = [
    ...[RUN_FILES.summary, RUN_FILES.report].map((name) => path.join(output.root, name)),
    ...output.recordedFiles(),
    ...routeFolders.flatMap((folder) =>
      Object.values(ROUTE_FILES).map((name) => [output.root, ...(folder === '.' ? [] : [folder]), name].join(path.sep)),
    ),
  ];
  const reports = reportFiles(options);
  const touched = new Set([...inOutput, ...reports]);
  const [file] = [...sideInputs, ...namedFiles, ...history].filter((input) => touched.has(input));
  const overwritten =
    file ??
    history
      .slice(persistSummary ? -1 : history.length)
      .find((target) => [...sideInputs, ...namedFiles].includes(target));
  if (overwritten)
    throw new InputInTheWay(
      `${overwritten} is an input, and this run would remove or overwrite it.`,
      'Copy it elsewhere first, or choose another place for the output.',
    );

  for (const folder of sideInputs) {
    // An output folder inside a side is left out of that side.
    const holdsOutput = folder !== output.root && isInside(folder, output.root) && isFolder(folder);
    const intruder = holdsOutput ? undefined : inOutput.find((target) => target.startsWith(folder + path.sep));
    const replaced = reports.find(
      (target) =>
        isInside(folder, target) && !isInside(output.root, target) && /\.(png|html?)$|manifest\.json$/i.test(target),
    );
    if (intruder ?? replaced) {
      throw new InputInTheWay(
        `${folder} is an input, and this run would remove or write ${intruder ?? replaced} in it.`,
        'Choose another place for the output.',
      );
    }
  }
}
