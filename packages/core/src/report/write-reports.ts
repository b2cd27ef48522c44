import path from 'node:path';
import type { Summary } from '../model/summary.ts';
import type { Options } from '../options/schema.ts';
import { reportFile, TEXT_REPORTS, type TextReport } from '../store/output/destinations.ts';
import type { OutputFolder } from '../store/output/folder.ts';
import { RUN_FILES } from '../store/output/names.ts';
import { realPathOf, withForwardSlashes } from '../util/files/paths.ts';
import { renderHtmlReport } from './html.ts';
import { renderJunit } from './junit.ts';
import { launcherFor } from './launcher.ts';
import { renderMarkdown } from './markdown.ts';
import { renderText } from './text.ts';
import { zipOutput } from './zip.ts';

export async function renderReport(report: TextReport, summary: Summary, options: Options): Promise<string> {
  const outFrom = (folder: string): string =>
    withForwardSlashes(path.relative(realPathOf(folder), realPathOf(path.resolve(options.cwd, options.out))));
  switch (report) {
    case 'md': {
      const file = reportFile('md', options);
      const relativeBase = outFrom(file ? path.dirname(file) : options.cwd)
        .split('/')
        .map(encodeURIComponent)
        .join('/');
      return renderMarkdown(summary, { linkBase: options.linkBase ?? relativeBase });
    }
    case 'junit':
      // GitLab looks for attachments from the project's folder, wherever the command ran.
      return renderJunit(summary, outFrom(options.env.CI_PROJECT_DIR ?? options.cwd));
    case 'text':
      return renderText(summary, options);
  }
}

/** Writes report.html and each report that was given a file. */
export async function writeReports(
  summary: Summary,
  summaryJson: string,
  output: OutputFolder,
  options: Options,
): Promise<void> {
  // Only a run with a baseline offers a command.
  const context = summary.baseline ? { launcher: launcherFor(options) } : {};
  await output.write(RUN_FILES.report, await renderHtmlReport(summary, undefined, context));
  for (const report of TEXT_REPORTS) {
    const file = reportFile(report, options);
    if (file) await output.write(file, await renderReport(report, summary, options));
  }
  const zipFile = reportFile('zip', options);
  if (zipFile) await output.write(zipFile, zipOutput(output.root, output.recordedFiles(), summaryJson));
}
