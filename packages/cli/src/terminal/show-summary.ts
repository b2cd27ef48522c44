import { appendFile } from 'node:fs/promises';
import type { Summary } from '@difftool/core';
import {
  cannotWrite,
  headline,
  type Options,
  printable,
  renderAnnotations,
  renderMarkdown,
  renderReport,
  renderText,
  TEXT_REPORTS,
} from '@difftool/core/internal';
import { painterFor } from './paint.ts';

/** Prints a run's result and sets the exit code. When stdout is given to a format, all else goes to stderr. */
export async function showSummary(summary: Summary, options: Options): Promise<void> {
  const piped = TEXT_REPORTS.find((report) => options[report] === '-');
  const forPeople = options.json || piped ? process.stderr : process.stdout;
  if (options.json) process.stdout.write(`${JSON.stringify(summary, null, 2)}\n`);
  if (piped) process.stdout.write(await renderReport(piped, summary, options));

  if (options.quiet)
    process.stderr.write(
      errorsIn(summary)
        .map((line) => `difftool: ${printable(line)}\n`)
        .join(''),
    );
  else if (piped !== 'text') forPeople.write(renderText(summary, { ...options, paint: painterFor(forPeople) }));

  if (options.github) await reportToGitHub(summary, options, forPeople);
  process.exitCode = summary.exitCode;
}

const errorsIn = (summary: Summary): string[] => [
  ...summary.problems,
  ...summary.routes.flatMap((route) => route.error?.message ?? []),
  ...summary.gates.filter((gate) => !gate.ok).map((gate) => `FAIL ${gate.name}: ${gate.message}`),
  ...(summary.passed ? [] : [headline(summary)]),
];

async function reportToGitHub(summary: Summary, options: Options, stream: NodeJS.WriteStream): Promise<void> {
  stream.write(renderAnnotations(summary));
  const jobSummary = options.env.GITHUB_STEP_SUMMARY;
  if (!jobSummary) return;
  // A path on the runner is no link that GitHub could follow.
  const markdown = renderMarkdown(
    summary,
    options.linkBase ? { linkBase: options.linkBase } : { addressOf: () => null },
  );
  await appendFile(jobSummary, `${markdown}\n`).catch((cause: unknown) =>
    Promise.reject(cannotWrite(jobSummary, cause)),
  );
}
