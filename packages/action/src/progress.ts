// The step's log, as the CLI's output would read.
import {
  type Options,
  type ProgressEvent,
  renderReport,
  renderText,
  type Summary,
  TEXT_REPORTS,
  withoutSecretQuery,
} from '@difftool/core/internal';
import { info } from './log.ts';

export function logProgress(event: ProgressEvent): void {
  switch (event.type) {
    case 'side':
      return info(`${event.side}: ${event.label} (${event.readAs})`);
    case 'provider':
      return info(`provider: ${event.provider} (${event.reason})`);
    case 'build':
      return info(`${event.side}: ${event.step}`);
    case 'build-output':
      return info(`  ${event.line}`);
    case 'notice':
      return info(`note: ${withoutSecretQuery(event.message)}`);
    case 'planned':
      return info(`Comparisons: ${event.total}`);
    case 'captured':
      return;
    case 'route':
      return info(`[${event.done}/${event.total}] ${event.result.verdict} ${withoutSecretQuery(event.result.route)}`);
  }
}

export async function logResult(summary: Summary, options: Options): Promise<void> {
  const toLog = TEXT_REPORTS.find((report) => options[report] === '-');
  if (options.json) info(JSON.stringify(summary, null, 2));
  else if (toLog) info(await renderReport(toLog, summary, options));
  else if (!options.quiet) info(renderText(summary, options));
}
