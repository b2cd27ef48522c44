import type { RouteResult, Summary, Verdict } from '../../model/summary.ts';
import { RUN_FILES } from '../../store/output/names.ts';
import { countOf } from '../../util/text.ts';
import { routeFragment } from '../route-link.ts';
import { describeRoute, formatShare, routeLabel } from '../wording.ts';
import { bullets, code, folded, link, paragraphs, prose, table } from './inline.ts';
import { andMore } from './sections.ts';

/** Where a reader finds a file of the output folder; null for one that is not published. */
export type AddressOf = (file: string) => string | null;

export const VERDICT_ICONS: Record<Verdict, string> = { pass: '✅', warning: '⚠️', fail: '❌' };

const MOST_PICTURES = 3;

function linksOf(route: RouteResult, addressOf: AddressOf): string {
  const images = (['base', 'head', 'diff'] as const).flatMap((name) => {
    const address = route.images[name] && addressOf(route.images[name]);
    return address ? link(name, address) : [];
  });
  const report = addressOf(RUN_FILES.report);
  return [...images, ...(report ? [link('compare', report + routeFragment(route))] : [])].join(' · ');
}

export function routeTable(summary: Summary, changed: RouteResult[], most: number, addressOf: AddressOf): string {
  const rows = changed
    .slice(0, most)
    .map((route) => [
      `${VERDICT_ICONS[route.verdict]} ${route.verdict}`,
      code(routeLabel(route, summary)),
      formatShare(route),
      prose(describeRoute(route)),
      linksOf(route, addressOf),
    ]);
  const header = ['Verdict', 'Route', 'Changed', 'What', 'Images'];
  const columns = rows.some((row) => row.at(-1) !== '') ? header.length : -1;
  const rest = andMore(changed.length, most, 'changed route');
  const report = addressOf(RUN_FILES.report);
  return paragraphs(
    rows.length > 0 &&
      table(
        header.slice(0, columns),
        rows.map((row) => row.slice(0, columns)),
      ),
    rest && `${rest} ${report ? link('The full report', report) : 'The full report'} has them all.`,
  );
}

export function pictures(summary: Summary, changed: RouteResult[], most: number, addressOf: AddressOf): string {
  const worst = changed.filter((route) => route.images.review).slice(0, Math.min(most, MOST_PICTURES));
  return paragraphs(
    ...worst.flatMap((route) => {
      const address = addressOf(route.images.review!);
      const caption = `${VERDICT_ICONS[route.verdict]} ${code(routeLabel(route, summary))}`;
      return address ? [caption, `!${link('Base, head and their difference', address)}`] : [];
    }),
  );
}

export function unchangedList(summary: Summary, unchanged: RouteResult[], most: number): string {
  if (unchanged.length === 0) return '';
  const names = bullets(unchanged.slice(0, most).map((route) => code(routeLabel(route, summary))));
  return folded(
    countOf(unchanged.length, 'unchanged route'),
    paragraphs(names, andMore(unchanged.length, most, 'route')),
  );
}
