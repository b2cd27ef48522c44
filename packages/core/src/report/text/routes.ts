// The table of routes, worst first.
import path from 'node:path';
import type { RouteResult, Summary, Verdict } from '../../model/summary.ts';
import { isQuiet } from '../../model/verdict.ts';
import { printable } from '../../util/printable.ts';
import { countOf } from '../../util/text.ts';
import { describeChange, describeResize, describeRoute, formatShare, routeLabel, worstFirst } from '../wording.ts';
import { type Paint, VERDICT_MARKS, widthOf } from './style.ts';

const MOST_UNCHANGED = 100;
/** With more shots than this, each route gets one row, and so do all that are unchanged. */
const SHORT_LIST = 12;
const MOST_REPEATS = 3;
const INDENT = ' '.repeat(11);

/** What is said of a route besides its changes. */
function notesOnRoute({ ignored, notes }: RouteResult): string[] {
  const reasons = new Set(ignored.map(({ reason, selector }) => `${selector} (${reason})`));
  return [...(reasons.size > 0 ? [`ignored: ${[...reasons].join(', ')}`] : []), ...notes];
}

/** The extras that so many routes share that they are said once, with their number. */
export function sharedNotes(routes: RouteResult[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const note of routes.flatMap(notesOnRoute)) counts.set(note, (counts.get(note) ?? 0) + 1);
  return new Map([...counts].filter(([, count]) => count > MOST_REPEATS));
}

interface Row {
  /** The worst of the row's shots. */
  route: RouteResult;
  others: number;
  details: string[];
}

const isPlain = ({ route, details }: Row): boolean => isQuiet(route) && details.length === 0;

/** Shots of one route share a row when the same befell them. */
function foldVariants(rows: Row[]): Row[] {
  const alike = Map.groupBy(rows, ({ route }) =>
    JSON.stringify([route.route, route.part, route.verdict, route.error?.code]),
  );
  return [...alike.values()].flatMap(([worst, ...others]) => {
    const details = [...new Set([worst, ...others].flatMap((row) => row?.details ?? []))];
    return worst ? { ...worst, others: others.length, details } : [];
  });
}

export function routeLines(
  summary: Summary,
  shared: Map<string, number>,
  { out, paint, verbose }: { out: string; paint: Paint; verbose: boolean },
): string[] {
  const all = worstFirst(summary.routes).map((route): Row => {
    const notes = notesOnRoute(route).filter((note) => !shared.has(note));
    const details = [...(route.error?.message.split('\n') ?? []), ...(verbose ? placesOfChanges(route) : []), ...notes];
    return { route, others: 0, details };
  });
  const plain = all.filter(isPlain).length;
  const isLong = !verbose && all.length > SHORT_LIST;
  const countsPlain = plain > MOST_UNCHANGED || (isLong && plain > 0);
  const listed = countsPlain ? all.filter((row) => !isPlain(row)) : all;
  const rows = (isLong && listed.length > SHORT_LIST ? foldVariants(listed) : listed).map((row) => ({
    ...row,
    label: printable(routeLabel(row.route, summary)) + (row.others > 0 ? ` +${row.others}` : ''),
    share: formatShare(row.route),
    what: printable(whatHappened(row.route, summary, verbose)),
  }));
  const [labelWidth = 0, shareWidth = 0, whatWidth = 0] = (['label', 'share', 'what'] as const).map((column) =>
    widthOf(rows.map((row) => row[column])),
  );
  const verdictCell = (verdict: Verdict): string => paint(verdict, `${VERDICT_MARKS[verdict]} ${verdict.padEnd(7)}`);

  const lines = rows.flatMap(({ route: { verdict, images }, details, label, share, what }) => {
    const cells = [verdictCell(verdict), paint('strong', label.padEnd(labelWidth)), share.padStart(shareWidth)];
    const review = images.review && paint('faint', `→ ${printable(path.join(out, images.review))}`);
    const row = [...cells, ...(review ? [what.padEnd(whatWidth), review] : [what])].join('  ');
    return [row, ...details.map((detail) => `${INDENT}· ${printable(detail)}`)];
  });
  return countsPlain ? [...lines, `${verdictCell('pass')}  ${countOf(plain, 'route')} unchanged`] : lines;
}

function whatHappened(route: RouteResult, { provider }: Summary, verbose: boolean): string {
  if (route.error) return 'error';
  const { changes } = route;
  const unexplained = provider === 'browser' ? changes.filter((change) => change.causes.length === 0).length : 0;
  // The causes above say what happened, and better.
  const isExplained = !verbose && changes.length > 1 && changes.some(({ causes }) => causes.length > 0);
  const inBrief = [countOf(changes.length, 'change'), describeResize(route)].filter(Boolean).join('; ');
  const what = isExplained ? inBrief : describeRoute(route, { counted: !verbose });
  return unexplained > 0 ? `${what}; no cause found for ${countOf(unexplained, 'change')}` : what;
}

function placesOfChanges({ changes }: RouteResult): string[] {
  // A single change is already in the route's own line.
  return changes.length > 1 ? changes.toSorted((a, b) => b.pixels - a.pixels).map(describeChange) : [];
}
