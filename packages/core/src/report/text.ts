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
  isQuiet,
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
const MOST_REPEATS = 3;
const WIDEST_COLUMN = 60;
const INDENT = ' '.repeat(11);

export function renderText(summary: Summary, { out, paint = (_, text) => text }: TextSetup): string {
  const shared = sharedRemarks(summary.routes);
  const notes = [...[...shared].map(([remark, count]) => `on ${count} routes: ${remark}`), ...summary.notes];
  const blocks = [
    summary.regressions.length > 0
      ? [
          paint('fail', 'REGRESSION  prior → current (difference)'),
          ...summary.regressions.map((entry) => bullet(describeRegression(entry))),
        ]
      : [],
    causeLines(summary, paint),
    routeLines(summary, shared, out, paint),
    notes.map((note) => paint('faint', `note: ${printable(note)}`)),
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

/** What is said of a route besides its changes. */
function remarksOn({ ignored, notes }: RouteResult): string[] {
  const reasons = new Set(ignored.map(({ reason, selector }) => `${selector} (${reason})`));
  return [...(reasons.size > 0 ? [`ignored: ${[...reasons].join(', ')}`] : []), ...notes];
}

/** The remarks that so many routes share that they are said once, with their number. */
function sharedRemarks(routes: RouteResult[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const remark of routes.flatMap(remarksOn)) counts.set(remark, (counts.get(remark) ?? 0) + 1);
  return new Map([...counts].filter(([, count]) => count > MOST_REPEATS));
}

function routeLines(summary: Summary, shared: Map<string, number>, out: string, paint: Paint): string[] {
  const entries = worstFirst(summary.routes).map((route) => {
    const details = [...detailsOf(route, summary), ...remarksOn(route).filter((remark) => !shared.has(remark))];
    return { route, details, isPlain: isQuiet(route) && details.length === 0 };
  });
  const plain = entries.filter((entry) => entry.isPlain).length;
  const rows = entries
    .filter((entry) => !entry.isPlain || plain <= MOST_UNCHANGED)
    .map((entry) => ({
      ...entry,
      label: printable(routeLabel(entry.route, summary)),
      share: formatShare(entry.route),
    }));
  const [labelWidth, shareWidth] = [widthOf(rows.map((row) => row.label)), widthOf(rows.map((row) => row.share))];
  const verdictCell = (verdict: Verdict): string => paint(verdict, `${VERDICT_MARKS[verdict]} ${verdict.padEnd(7)}`);

  const lines = rows.flatMap(({ route, details, isPlain, label, share }) => {
    const what = route.error ? 'error' : printable(describeRoute(route));
    const row = [
      verdictCell(route.verdict),
      paint('strong', label.padEnd(labelWidth)),
      share.padStart(shareWidth),
      what,
    ].join('  ');
    const review = route.images.review ? [paint('faint', `→ ${printable(path.join(out, route.images.review))}`)] : [];
    if (isPlain) return [[row, ...review].join('  ')];
    return [row, ...[...details.map((detail) => `· ${printable(detail)}`), ...review].map((line) => INDENT + line)];
  });
  return plain > MOST_UNCHANGED ? [...lines, `${verdictCell('pass')}  ${countOf(plain, 'route')} unchanged`] : lines;
}

function detailsOf({ error, changes }: RouteResult, { provider }: Summary): string[] {
  // A single change is already in the route's own line.
  const listed = changes.length > 1 ? changes.toSorted((a, b) => b.pixels - a.pixels).slice(0, MOST_CHANGES) : [];
  const more = listed.length > 0 ? changes.length - listed.length : 0;
  const unexplained = provider === 'browser' ? changes.filter((change) => change.causes.length === 0).length : 0;
  return [
    ...(error?.message.split('\n') ?? []),
    ...listed.map(describeChange),
    ...(more > 0 ? [`and ${more} more`] : []),
    ...(unexplained > 0 ? [`no cause found for ${countOf(unexplained, 'change')}`] : []),
  ];
}
