// The result as the terminal shows it, and, without colours, as `--text` writes it.
import path from 'node:path';
import { RUN_FILES } from '../output/names.ts';
import type { RouteResult, Summary, Verdict } from '../summary.ts';
import { printable } from './printable.ts';
import {
  countOf,
  describeCause,
  describeChange,
  describeDrift,
  describeRegression,
  describeRoute,
  formatShare,
  headline,
  routeLabel,
  worstFirst,
} from './wording.ts';

export type Tone = Verdict | 'strong' | 'faint';
export type Paint = (tone: Tone, text: string) => string;

export interface TextSetup {
  /** The output folder, as a path that works from where the reader is. */
  out: string;
  paint?: Paint;
}

export const VERDICT_MARKS: Record<Verdict, string> = { pass: '✓', warning: '!', fail: '✗' };

const MOST_CAUSES = 15;
const MOST_CHANGES = 4;
const MOST_UNCHANGED = 100;
const WIDEST_COLUMN = 48;

export function renderText(summary: Summary, { out, paint = (_, text) => text }: TextSetup): string {
  const blocks = [
    summary.regressions.length > 0
      ? [
          paint('fail', 'REGRESSION  prior → current (difference)'),
          ...summary.regressions.map((entry) => bullet(describeRegression(entry))),
        ]
      : [],
    causeLines(summary, paint),
    routeLines(summary, out, paint),
    summary.notes.map((note) => paint('faint', `note: ${printable(note)}`)),
    summary.gates.map(
      (gate) => `${paint(gate.ok ? 'pass' : 'fail', gate.ok ? 'ok  ' : 'FAIL')}  ${gate.name}: ${gate.message}`,
    ),
    [
      ...summary.problems.map((problem) => paint('fail', printable(problem))),
      paint(summary.verdict, `${VERDICT_MARKS[summary.verdict]} ${headline(summary)}`),
      ...summary.drift.map((drift) => paint('warning', `drift: ${printable(describeDrift(drift))}`)),
      paint('faint', `Report: ${printable(path.join(out, RUN_FILES.report))}`),
    ],
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

const bullet = (text: string): string => `  · ${printable(text)}`;
const widthOf = (cells: string[]): number =>
  Math.min(
    WIDEST_COLUMN,
    cells.reduce((widest, cell) => Math.max(widest, cell.length), 0),
  );

function causeLines({ causes }: Summary, paint: Paint): string[] {
  const rows = causes.slice(0, MOST_CAUSES).map((cause) => describeCause(cause).map(printable));
  if (rows.length === 0) return [];
  const [first, second] = [widthOf(rows.map((row) => row[0]!)), widthOf(rows.map((row) => row[1]!))];
  return [
    paint('strong', 'Causes'),
    ...rows.map(
      ([selector = '', what = '', where = '']) =>
        `  · ${paint('strong', selector.padEnd(first))}  ${what.padEnd(second)}  ${paint('faint', where)}`,
    ),
    ...(causes.length > rows.length
      ? [paint('faint', `  · and ${causes.length - rows.length} more in the report`)]
      : []),
  ];
}

function routeLines(summary: Summary, out: string, paint: Paint): string[] {
  const isQuiet = (route: RouteResult): boolean =>
    route.status === 'unchanged' && route.verdict === 'pass' && route.notes.length + route.ignored.length === 0;
  const quiet = summary.routes.filter(isQuiet).length;
  const shown = worstFirst(quiet > MOST_UNCHANGED ? summary.routes.filter((route) => !isQuiet(route)) : summary.routes);
  const labels = shown.map((route) => printable(routeLabel(route, summary)));
  const shares = shown.map(formatShare);
  const [labelWidth, shareWidth] = [widthOf(labels), widthOf(shares)];
  const lines = shown.flatMap((route, index) => {
    const verdict = paint(route.verdict, `${VERDICT_MARKS[route.verdict]} ${route.verdict.padEnd(7)}`);
    const review = route.images.review && printable(path.join(out, route.images.review));
    const row = `${verdict}  ${paint('strong', labels[index]!.padEnd(labelWidth))}  ${shares[index]!.padStart(shareWidth)}  ${route.error ? 'error' : printable(describeRoute(route))}`;
    if (isQuiet(route)) return [review ? `${row}  ${paint('faint', review)}` : row];
    return [
      row,
      ...detailsOf(route).map((detail) => `         ${bullet(detail)}`),
      ...(review ? [paint('faint', `           → ${review}`)] : []),
    ];
  });
  return quiet > MOST_UNCHANGED
    ? [...lines, `${paint('pass', `${VERDICT_MARKS.pass} pass   `)}  ${countOf(quiet, 'route')} unchanged`]
    : lines;
}

function detailsOf({ error, changes, ignored, notes }: RouteResult): string[] {
  // A single change is already in the route's own line.
  const listed = changes.length > 1 ? changes.toSorted((a, b) => b.pixels - a.pixels).slice(0, MOST_CHANGES) : [];
  const more = listed.length > 0 ? changes.length - listed.length : 0;
  const reasons = new Set(ignored.map(({ reason, selector }) => `${selector} (${reason})`));
  return [
    ...(error?.message.split('\n') ?? []),
    ...listed.map(describeChange),
    ...(more > 0 ? [`and ${more} more`] : []),
    ...(reasons.size > 0 ? [`ignored: ${[...reasons].join(', ')}`] : []),
    ...notes,
  ];
}
