// Where the files go that options name: reports, the zip and the history.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../util/errors.ts';
import { isFile, isFolder, realPathOf } from '../../util/files/paths.ts';
import { checkWritable } from '../../util/files/write.ts';
import { kebabCase } from '../../util/text.ts';
import { RUN_FILES } from './names.ts';
import type { OutputSettings } from './settings.ts';

export const TEXT_REPORTS = ['md', 'junit', 'text'] as const;
export type TextReport = (typeof TEXT_REPORTS)[number];

const REPORTS = [...TEXT_REPORTS, 'zip'] as const;

/** The last part is not resolved: a file is written by rename, which replaces a link and does not follow it. */
function destinationOf(written: string, { cwd }: OutputSettings): string {
  const file = path.resolve(cwd, written);
  return path.join(realPathOf(path.dirname(file)), path.basename(file));
}

const inOutput = (name: string, options: OutputSettings): string => path.join(options.out, name);

export function reportFile(report: (typeof REPORTS)[number], options: OutputSettings): string | null {
  const written = options[report] === true ? inOutput(RUN_FILES.zip, options) : options[report];
  return written && written !== '-' ? destinationOf(written, options) : null;
}

/** The report files that the user asked for. They may be removed, so a device is never among them. */
export const reportFiles = (options: OutputSettings): string[] =>
  REPORTS.flatMap((report) => reportFile(report, options) ?? []).filter((file) => !isDeviceOrPipe(file));

export const keepsHistory = (options: OutputSettings): boolean => !options.noHistory && !options.shard;

/** As the user would write it. */
export const historyFile = (options: OutputSettings): string =>
  options.persistSummary ?? inOutput(RUN_FILES.history, options);

export const historyToWrite = (options: OutputSettings): string[] =>
  keepsHistory(options) ? [destinationOf(historyFile(options), options)] : [];

/** Refuses, before any work, two outputs in one file, and one that cannot be written or is no plain file. */
export function checkDestinations(options: OutputSettings): void {
  const { summary, report, ledger, history } = RUN_FILES;
  const ownFiles = [summary, report, ledger, ...(options.persistSummary ? [] : [history])];
  const takenBy = new Map(ownFiles.map((name) => [destinationOf(inOutput(name, options), options), `its ${name}`]));
  const named = {
    ...Object.fromEntries(REPORTS.map((name) => [name, reportFile(name, options)])),
    persistSummary: options.persistSummary ? destinationOf(options.persistSummary, options) : null,
  };
  for (const [name, file] of Object.entries(named)) {
    if (file === null) continue;
    const flag = `--${kebabCase(name)}`;
    const other = takenBy.get(file);
    if (other) throw new UserError(`The run would write both ${other} and ${flag} to ${file}.`, 'Give each a file.');
    if (isFolder(file)) throw new UserError(`${flag} names ${file}, which is a folder.`, 'Name a file in it.');
    if (isDeviceOrPipe(file)) {
      throw new UserError(`${flag} names ${file}, which is no plain file.`, 'Name a file. For a report, - is stdout.');
    }
    checkWritable(file);
    takenBy.set(file, flag);
  }
}

// /dev/stdout and its like are links, which lead to a plain file when the output is redirected to one.
const SYSTEM_STREAM = /^\/dev\/[^/]+$|^\/(dev|proc\/\d+)\/fd\//;

const isDeviceOrPipe = (file: string): boolean => SYSTEM_STREAM.test(file) || (existsSync(file) && !isFile(file));
