import path from 'node:path';
import type { Summary } from '../../model/summary.ts';
import { printable } from '../../util/printable.ts';
import { causeInALine } from '../cause-wording.ts';
import { groupDefects } from '../defects.ts';
import { sharedLabel } from '../wording.ts';
import { type Paint, VERDICT_MARKS } from './style.ts';

const MOST_DEFECTS = 8;

/** Each defect's sentence, and under it its cause and its picture. */
export function defectLines(
  summary: Summary,
  { out, paint, verbose }: { out: string; paint: Paint; verbose: boolean },
): string[] {
  const all = groupDefects(summary);
  if (all.length === 0) return [];
  const shown = verbose ? all : all.slice(0, MOST_DEFECTS);
  return [
    paint('strong', 'Defects'),
    ...shown.flatMap(({ description, causes, routes, shots, where, first: { route } }) => {
      const cause = summary.causes.find(({ id }) => id === causes[0]);
      const place = routes.length === 1 ? sharedLabel(shots, summary) : where;
      const details = [
        cause && causeInALine(cause),
        route.images.review && `→ ${path.join(out, route.images.review)}`,
      ].filter(Boolean);
      return [
        `  ${paint(route.verdict, VERDICT_MARKS[route.verdict])} ${printable(description)}  ${paint('faint', printable(place))}`,
        ...(details.length > 0 ? [`    ${paint('faint', printable(details.join('  ')))}`] : []),
      ];
    }),
    ...(all.length > shown.length ? [paint('faint', `  · and ${all.length - shown.length} more in the report`)] : []),
  ];
}
