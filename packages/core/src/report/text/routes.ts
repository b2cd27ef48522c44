// The table of routes, worst first.
import path from 'node:path';
import type { RouteResult, Summary, Verdict } from '../../model/summary.ts';
import { isQuiet } from '../../model/verdict.ts';
import { printable } from '../../util/printable.ts';
import { countOf } from '../../util/text.ts';
import { describeChange, describeRoute, formatShare, routeLabel, worstFirst } from '../wording.ts';
import { type Paint, VERDICT_MARKS, widthOf } from './style.ts';

const MOST_CHANGES = 4;
const MOST_UNCHANGED = 100;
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

export function routeLines(summary: Summary, shared: Map<string, number>, out: string, paint: Paint): string[] {
  const entries = worstFirst(summary.routes).map((route) => {
    const details = [...detailsOf(route, summary), ...notesOnRoute(route).filter((note) => !shared.has(note))];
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
