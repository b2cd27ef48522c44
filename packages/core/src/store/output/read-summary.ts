import path from 'node:path';
import { UserError } from '../../util/errors.ts';
import { isFile, realPathOf } from '../../util/files/paths.ts';
import { parseStored, readJsonFile } from '../../util/files/read.ts';
import { type Summary, summarySchema } from '../../model/summary.ts';
import { RUN_FILES } from './names.ts';

const MAX_SUMMARY_BYTES = 500 * 1024 * 1024;

export interface FinishedRun {
  /** As the user wrote it. */
  label: string;
  /** The real path of its output folder. */
  root: string;
  summary: Summary;
}

/** Reads a run's output folder, named by itself or by its summary.json. */
export async function readFinishedRun(label: string, cwd: string): Promise<FinishedRun> {
  const named = path.resolve(cwd, label);
  const root = realPathOf(path.basename(named) === RUN_FILES.summary ? path.dirname(named) : named);
  const file = path.join(root, RUN_FILES.summary);
  if (!isFile(file))
    throw new UserError(
      `${label} holds no ${RUN_FILES.summary}, so it is not the output of a run that finished.`,
      "Name a run's --out folder, unzipped.",
    );
  const what = `the summary in ${label}`;
  const content = await readJsonFile(file, what, MAX_SUMMARY_BYTES);
  parseStored(summarySchema, content, what);
  // Not the parsed copy, whose fields are in another order: a merged summary is to equal a whole run's to the byte.
  const summary = content as Summary;
  // Version 1.0 did not look for defects, and knew one engine.
  for (const route of summary.routes) {
    route.defects ??= [];
    route.engine ??= route.viewport === null ? null : 'chromium';
  }
  return { label, root, summary };
}
