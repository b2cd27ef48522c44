import type { RouteRecord } from '../model/record.ts';
import { conclude, type RunFacts } from '../conclude/conclude.ts';
import type { Options } from '../options/schema.ts';
import { writeReports } from '../report/write-reports.ts';
import type { Summary } from '../model/summary.ts';
import { reportFiles } from '../store/output/destinations.ts';
import type { OutputFolder } from '../store/output/folder.ts';
import { type EarlierRun, writeHistory } from '../store/output/history-file.ts';
import { RUN_FILES } from '../store/output/names.ts';

/** Concludes a run and writes all that follows from its summary. summary.json comes last: it marks a whole run. */
export async function finish(
  records: RouteRecord[],
  facts: RunFacts,
  earlier: EarlierRun,
  output: OutputFolder,
  options: Options,
): Promise<Summary> {
  const { summary, ratios } = conclude(
    records,
    { ...facts, notes: [...facts.notes, ...earlier.notes] },
    earlier.ratios,
    options,
  );
  const json = `${JSON.stringify(summary, null, 2)}\n`;
  try {
    await writeReports(summary, json, output, options);
    if (!earlier.isInTheWay) await writeHistory(summary, ratios, options);
    await output.write(RUN_FILES.summary, json);
  } catch (error) {
    output.withdraw(reportFiles(options));
    throw error;
  }
  return summary;
}
