// What a test that failed on a shot is told.
import type { Summary } from '../model/summary.ts';
import { printable } from '../util/printable.ts';
import { formatRatio } from '../util/text.ts';
import { causeRows } from './cause-wording.ts';
import { groupDefects } from './defects.ts';
import { describeRoute } from './wording.ts';

const MOST_LISTED = 10;

function listed(heading: string, lines: string[]): string[] {
  const more = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
  const items = [...lines.slice(0, MOST_LISTED), ...more].map((line) => `  · ${printable(line)}`);
  return items.length > 0 ? [[heading, ...items].join('\n')] : [];
}

/** `summary` is that of the one shot. */
export function describeTestFailure(summary: Summary): string {
  const route = summary.routes[0]!;
  if (route.error) return route.error.message;
  const share = route.diffPixels > 0 ? ` (${route.diffPixels} px, ${formatRatio(route.diffRatio)})` : '';
  const causes = causeRows(summary.causes, { isBrief: true })
    .filter(({ cause }) => cause.selector !== null)
    .map(({ subject, edit, source }) => [subject, edit, source].filter(Boolean).join('  '));
  return [
    `The shot differs from its reference: ${describeRoute(route)}${share}.`,
    ...listed(
      'Defects',
      groupDefects(summary).map(({ description }) => description),
    ),
    ...listed('Causes', causes),
    ...listed('Notes', route.notes),
  ].join('\n\n');
}
