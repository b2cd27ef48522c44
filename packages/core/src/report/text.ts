// The result as the terminal shows it, and, without colours, as `--text` writes it.
import path from 'node:path';
import { RUN_FILES } from '../store/output/names.ts';
import type { Summary } from '../model/summary.ts';
import { printable } from '../util/printable.ts';
import { routeLines, sharedNotes } from './text/routes.ts';
import { type Paint, VERDICT_MARKS, widthOf } from './text/style.ts';
import { causeRows, describeDrift, describeRegression, headline } from './wording.ts';

export interface TextSetup {
  /** The output folder, as a path that works from where the reader is. */
  out: string;
  paint?: Paint;
}

const MOST_CAUSES = 15;

export function renderText(summary: Summary, { out, paint = (_, text) => text }: TextSetup): string {
  const shared = sharedNotes(summary.routes);
  const notes = [...[...shared].map(([note, count]) => `on ${count} routes: ${note}`), ...summary.notes];
  const blocks = [
    regressionLines(summary, paint),
    causeLines(summary, paint),
    routeLines(summary, shared, out, paint),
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
  paint('faint', `Report: ${printable(path.join(out, RUN_FILES.report))}`),
];

function causeLines({ causes }: Summary, paint: Paint): string[] {
  const all = causeRows(causes);
  const rows = all.slice(0, MOST_CAUSES).map(({ columns }) => columns.map(printable));
  if (rows.length === 0) return [];
  const [first, second] = [widthOf(rows.map((row) => row[0]!)), widthOf(rows.map((row) => row[1]!))];
  return [
    paint('strong', 'Causes'),
    ...rows.map(
      ([selector = '', what = '', where = '']) =>
        `  · ${paint('strong', selector.padEnd(first))}  ${what.padEnd(second)}  ${paint('faint', where)}`,
    ),
    ...(all.length > rows.length ? [paint('faint', `  · and ${all.length - rows.length} more in the report`)] : []),
  ];
}
