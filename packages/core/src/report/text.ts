// The result as the terminal shows it, and, without colours, as `--text` writes it.
import path from 'node:path';
import type { Summary } from '../model/summary.ts';
import { RUN_FILES } from '../store/output/names.ts';
import { printable } from '../util/printable.ts';
import { causeRows } from './cause-wording.ts';
import { defectLines } from './text/defects.ts';
import { routeLines, sharedNotes } from './text/routes.ts';
import { type Paint, VERDICT_MARKS, widthOf } from './text/style.ts';
import { describeDrift, describeRegression, describeReuse, headline } from './wording.ts';

export interface TextSetup {
  /** The output folder, as a path that works from where the reader is. */
  out: string;
  paint?: Paint;
  /** Lists every shot and cause, and where each change lies. */
  verbose?: boolean;
}

const MOST_CAUSES = 10;

export function renderText(summary: Summary, { out, paint = (_, text) => text, verbose = false }: TextSetup): string {
  const shared = sharedNotes(summary.routes);
  const notes = [...[...shared].map(([note, count]) => `on ${count} routes: ${note}`), ...summary.notes];
  const blocks = [
    defectLines(summary, { out, paint, verbose }),
    regressionLines(summary, paint),
    causeLines(summary, paint, verbose),
    routeLines(summary, shared, { out, paint, verbose }),
    notes.map((note) => paint('faint', `note: ${printable(note)}`)),
    summary.gates.map(
      (gate) => `${gate.ok ? paint('pass', 'ok  ') : paint('fail', 'FAIL')}  ${gate.name}: ${gate.message}`,
    ),
    verdictLines(summary, out, paint),
  ];
  const paragraphs = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}

function regressionLines({ regressions }: Summary, paint: Paint): string[] {
  const lines = regressions.map((entry) => `  · ${printable(describeRegression(entry))}`);
  return lines.length > 0 ? [paint('fail', 'REGRESSION  prior → current (difference)'), ...lines] : [];
}

const verdictLines = (summary: Summary, out: string, paint: Paint): string[] => [
  ...summary.problems.map((problem) => paint('fail', printable(problem))),
  paint(summary.verdict, `${VERDICT_MARKS[summary.verdict]} ${headline(summary)}`),
  ...summary.drift.map((drift) => paint('warning', `drift: ${printable(describeDrift(drift))}`)),
  ...describeReuse(summary).map((line) => paint('faint', line)),
  paint('faint', `Report: ${printable(path.join(out, RUN_FILES.report))}`),
];

function causeLines({ causes }: Summary, paint: Paint, verbose: boolean): string[] {
  const all = causeRows(causes, { isBrief: !verbose });
  const shown = verbose ? all : all.slice(0, MOST_CAUSES);
  if (shown.length === 0) return [];
  const rows = shown.map(({ subject, edit, source, where }) => [subject, edit, source, where].map(printable));
  const widths = [0, 1, 2, 3].map((column) => widthOf(rows.map((row) => row[column] ?? '')));
  const lines = shown.flatMap(({ cause, times }, at) => {
    const row = rows[at] ?? [];
    const fits = row.every((cell, nth) => cell.length <= (widths[nth] ?? 0));
    const [subject = '', edit, source, where = ''] = row.map((cell, nth) =>
      fits || nth === 0 ? cell.padEnd(widths[nth] ?? 0) : cell,
    );
    const cells = [paint('strong', subject), edit, source, paint('faint', times > 1 ? where : `${where}  ${cause.id}`)];
    const effects = verbose ? (cause.effects ?? []) : [];
    return [
      `  · ${cells.filter(Boolean).join('  ')}`.trimEnd(),
      ...effects.map(({ selector, description }) =>
        paint('faint', `      ${printable(`${selector}  ${description}`)}`),
      ),
    ];
  });
  const more = all.length - shown.length;
  return [
    paint('strong', 'Causes'),
    ...lines,
    ...(more > 0 ? [paint('faint', `  · and ${more} more in the report`)] : []),
  ];
}
