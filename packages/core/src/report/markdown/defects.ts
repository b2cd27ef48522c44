import type { Summary } from '../../model/summary.ts';
import { causeInALine } from '../cause-wording.ts';
import { groupDefects } from '../defects.ts';
import { sharedLabel } from '../wording.ts';
import { code, link, paragraphs, prose, table } from './inline.ts';
import { type AddressOf, VERDICT_ICONS } from './routes.ts';
import { andMore } from './sections.ts';

const MOST_DEFECTS = 20;

export function defectTable(summary: Summary, most: number, addressOf: AddressOf): string {
  const all = groupDefects(summary);
  const rows = all
    .slice(0, Math.min(most, MOST_DEFECTS))
    .map(({ description, causes, routes, shots, where, first: { route } }) => {
      const cause = summary.causes.find(({ id }) => id === causes[0]);
      const picture = route.images.review && addressOf(route.images.review);
      const place = routes.length === 1 ? code(sharedLabel(shots, summary)) : where;
      return [
        `${VERDICT_ICONS[route.verdict]} ${prose(description)}`,
        cause ? code(causeInALine(cause)) : '',
        picture ? `${place} · ${link('picture', picture)}` : place,
      ];
    });
  return paragraphs(
    rows.length > 0 && table(['Defect', 'Cause', 'Where'], rows),
    andMore(all.length, rows.length, 'defect'),
  );
}
