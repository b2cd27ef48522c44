// The format of history.json, and where it is read and written. What a release wrote must open in every later one.
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { ratiosOf, type StoredRatio } from '../../model/history.ts';
import { plainLabel } from '../../model/side-label.ts';
import { summarySchema } from '../../model/summary.ts';
import { messageOf, UserError } from '../../util/errors.ts';
import { parseStored, readJsonFile } from '../../util/files/read.ts';
import { writeWhole } from '../../util/files/write.ts';
import { historyFile, historyToWrite, keepsHistory } from './destinations.ts';
import type { OutputSettings } from './settings.ts';

const FORMAT = 'difftool-history';
const MAX_HISTORY_BYTES = 400 * 1024 * 1024;

interface SideLabels {
  base: string;
  head: string;
}

export interface EarlierRun {
  /** Null when there is no history to go by. */
  ratios: StoredRatio[] | null;
  /** Another program's file is where the history would be written. */
  isInTheWay?: boolean;
  notes: string[];
}

export async function readHistory(sides: SideLabels, options: OutputSettings): Promise<EarlierRun> {
  if (!keepsHistory(options)) return { ratios: null, notes: [] };
  const { previous, persistSummary, failOnRegression } = options;
  const [target, isNamed] = [historyFile(options), persistSummary !== undefined];
  if (previous === undefined || previous === target)
    return readOne(target, { isNamed: isNamed || previous !== undefined, isGated: failOnRegression }, sides, options);
  // The file to be written is read too, lest it be something else.
  const own = await readOne(target, { isNamed, isGated: false }, sides, options);
  const earlier = await readOne(previous, { isNamed: true, isGated: failOnRegression }, sides, options);
  return own.isInTheWay ? { ...own, ratios: earlier.ratios, notes: [...own.notes, ...earlier.notes] } : earlier;
}

async function readOne(
  file: string,
  { isNamed, isGated }: { isNamed: boolean; isGated: boolean },
  sides: SideLabels,
  { cwd }: OutputSettings,
): Promise<EarlierRun> {
  const isAskedFor = isNamed || isGated;
  const none = (why: string): EarlierRun => ({ ratios: null, notes: isAskedFor ? [`No history yet: ${why}.`] : [] });
  if (!existsSync(path.resolve(cwd, file))) return none(`there is no ${file}`);
  try {
    const history = await readHistoryFile(path.resolve(cwd, file), `the history ${file}`);
    const isOfTheseSides = (['base', 'head'] as const).every(
      (side) => plainLabel(history[side], cwd) === plainLabel(sides[side], cwd),
    );
    return isNamed || isOfTheseSides ? { ratios: history.ratios, notes: [] } : none(`${file} is of two other sides`);
  } catch (error) {
    if (isAskedFor || !(error instanceof UserError)) throw error;
    const isInTheWay = error instanceof NotAHistory;
    const outcome = isInTheWay ? 'It is left alone, and no history is kept.' : 'A new history starts with this run.';
    return { ratios: null, isInTheWay, notes: [`${messageOf(error).split('\n')[0]} ${outcome}`] };
  }
}

class NotAHistory extends UserError {}

/** An earlier run's summary.json serves as well. */
async function readHistoryFile(file: string, what: string): Promise<SideLabels & { ratios: StoredRatio[] }> {
  const content = await readJsonFile(file, what, MAX_HISTORY_BYTES);
  if (typeof content === 'object' && content !== null && 'exitCode' in content) {
    const summary = parseStored(summarySchema, content, what);
    return { ...summary, ratios: ratiosOf(summary.routes) };
  }
  if ((content as { format?: unknown } | null)?.format !== FORMAT)
    throw new NotAHistory(`Cannot read ${what}. It is not a history that difftool wrote.`, 'Name another file.');
  const historySchema = z.object({
    version: z.literal(1),
    base: z.string(),
    head: z.string(),
    ratios: z.array(z.object({ route: z.string(), variant: z.string(), ratio: z.number().min(0) })),
  });
  return parseStored(historySchema, content, what);
}

/** It is not entered in the output folder's ledger, so it outlives the run. */
export async function writeHistory(
  { base, head }: SideLabels,
  ratios: StoredRatio[],
  options: OutputSettings,
): Promise<void> {
  // An empty history would turn the next run's "no history yet" into "nothing to measure".
  const [file] = historyToWrite(options);
  if (!file || ratios.length === 0) return;
  await writeWhole(file, `${JSON.stringify({ format: FORMAT, version: 1, base, head, ratios }, null, 2)}\n`);
}
