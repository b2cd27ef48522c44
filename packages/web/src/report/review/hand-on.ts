import {
  causeInALine,
  groupDefects,
  type Marks,
  type ReportData,
  type ReportRoute,
  type ReviewItem,
} from '@difftool/core/portable';
import { dimensions } from '../../ui/format.ts';
import { groupBy } from '../group-by.ts';
import { variantName } from '../routes.ts';

/** The rejected causes and the broken pages, as plain text for whoever is to mend them. Empty when there are none. */
export function textToHandOn({ routes, causes }: Pick<ReportData, 'routes' | 'causes'>, marks: Marks): string {
  const causesById = new Map(causes.map((cause) => [cause.id, cause]));
  const variants = groupBy(routes, ({ route }) => route);

  const defects = groupDefects({ routes });
  const defectsBy = (id: string): string[] =>
    defects.flatMap((group) => (group.causes[0] === id ? group.description : []));

  function describe(route: ReportRoute, { cause, change }: ReviewItem): string {
    const [known, region] = [causesById.get(cause ?? ''), route.changes[change ?? -1]];
    const box = region?.head ?? region?.base;
    if (known) return [causeInALine(known), ...defectsBy(known.id)].join('\n  It breaks: ');
    return region && box
      ? `${dimensions(box)} px ${region.kind} at ${box.x}, ${box.y}, with no known cause`
      : route.description;
  }

  const places = (shots: ReportRoute[]): string[] =>
    [...groupBy([...new Set(shots)], ({ route }) => route)].map(([route, some]) => {
      const all = variants.get(route) ?? some;
      return some.length < all.length ? `${route} (${some.map((shot) => variantName(shot, all)).join('; ')})` : route;
    });

  const section = (title: string, entries: { text: string; route: ReportRoute }[]): string[] =>
    entries.length === 0
      ? []
      : [
          [
            title,
            ...[...groupBy(entries, ({ text }) => text)].map(
              ([text, alike]) => `- ${text}\n  on ${places(alike.map(({ route }) => route)).join(', ')}`,
            ),
          ].join('\n'),
        ];

  const rejected = routes.flatMap((route) =>
    route.items.filter(({ key }) => marks[key] === 'rejected').map((item) => ({ text: describe(route, item), route })),
  );
  const broken = routes.filter(({ error }) => error).map((route) => ({ text: route.description, route }));
  return [...section('Rejected changes:', rejected), ...section('Broken pages:', broken)].join('\n\n');
}
