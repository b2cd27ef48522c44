// Keeps a run from removing or overwriting what it reads.
import path from 'node:path';
import { DEFAULTS } from '../../model/defaults.ts';
import { UserError } from '../../util/errors.ts';
import { isFile, isFolder, isInside, realPathOf } from '../../util/files/paths.ts';
import { listFiles } from '../../util/files/walk.ts';
import { historyToWrite, reportFiles } from './destinations.ts';
import type { OutputFolder } from './folder.ts';
import { ROUTE_FILES, RUN_FILES } from './names.ts';
import type { FileSettings } from './settings.ts';

/** The run would harm one of its own inputs, or another file of the user's. Nothing has been touched. */
export class InputInTheWay extends UserError {
  constructor(problem: string) {
    super(problem, 'Copy it elsewhere first, or choose another place for the output.');
  }
}

/** A report may lie in a side's folder, unless it could be one of the files that make up the side. */
const PART_OF_A_SIDE = /\.(png|html?|css|m?js|gz)$|(manifest|run-record)\.json$/i;

/** Throws when a file that the run would remove or write is an input, or lies in a side. `sides` are real paths. */
export function protectInputs(
  output: OutputFolder,
  sides: string[],
  routeFolders: string[],
  options: FileSettings,
): void {
  const inOutput = filesTouchedIn(output, routeFolders);
  const reports = reportFiles(options);
  const elsewhere = [...reports, ...historyToWrite(options)];

  // History is read before it is replaced, so it may be written to itself, though nothing else may be.
  const overwritten =
    firstAmong([...sides, ...settingsFiles(options)], [...inOutput, ...elsewhere]) ??
    firstAmong(realPaths([options.previous, options.persistSummary], options), [...inOutput, ...reports]);
  if (overwritten) throw new InputInTheWay(`${overwritten} is an input, and this run would remove or overwrite it.`);

  for (const side of sides) {
    const isInSide = (file: string): boolean => file.startsWith(side + path.sep);
    // An output folder inside a side is left out of that side.
    const holdsOutput = isInSide(output.root) && isFolder(side);
    const candidates = holdsOutput
      ? elsewhere.filter((file) => PART_OF_A_SIDE.test(file) && !isInside(output.root, file))
      : [...inOutput, ...elsewhere.filter((file) => PART_OF_A_SIDE.test(file))];
    const intruder = candidates.find(isInSide);
    if (intruder) throw new InputInTheWay(`${side} is an input, and this run would remove or write ${intruder} in it.`);
  }
  if (isFolder(output.root) && path.basename(output.root) !== path.basename(DEFAULTS.out) && !output.holdsARun())
    protectContents(output, sides, routeFolders.includes('.'));
}

/** The output folder is there, and is not known to be difftool's. */
function protectContents({ root }: OutputFolder, sides: string[], holdsImages: boolean): void {
  const names = [RUN_FILES.report, ...(holdsImages ? Object.values(ROUTE_FILES) : [])];
  const taken = names.map((name) => path.join(root, name)).find(isFile);
  if (taken) throw new InputInTheWay(`${taken} is not from a run of difftool, and this run would overwrite it.`);
  const side = sides.find((folder) => root.startsWith(folder + path.sep));
  const unseen = side && listFiles(root, null).files.find((file) => PART_OF_A_SIDE.test(file));
  if (unseen)
    throw new InputInTheWay(`${path.join(root, unseen)} is an input, and would go unseen in the output folder.`);
}

function filesTouchedIn(output: OutputFolder, routeFolders: string[]): string[] {
  const routeFiles = routeFolders.flatMap((folder) => {
    const prefix = path.join(output.root, folder, path.sep);
    return Object.values(ROUTE_FILES).map((name) => prefix + name);
  });
  return [...output.verdictFiles(), ...output.recordedFiles(), ...routeFiles];
}

function settingsFiles(options: FileSettings): string[] {
  const { configFile, storageState, baseStorageState, headStorageState, sitemap } = options;
  return realPaths([configFile, storageState, baseStorageState, headStorageState, sitemap], options);
}

const realPaths = (written: unknown[], { cwd }: FileSettings): string[] =>
  written.filter((file) => typeof file === 'string').map((file) => realPathOf(path.resolve(cwd, file)));

function firstAmong(inputs: string[], targets: string[]): string | undefined {
  const protectedFiles = new Set(inputs);
  return targets.find((target) => protectedFiles.has(target));
}
