import { labelsInOrder, type ReportRoute, type ReviewItem } from '@difftool/core/portable';
import { count } from '../../ui/format.ts';
import { nameAmong } from '../cause-groups.ts';
import type { Report } from '../use-report.ts';
import { itemsOf, itemsOfCauses } from './decisions.ts';

/** What one decision covers. */
export interface Scope {
  name: 'cause' | 'change' | 'shot' | 'state' | 'route' | 'variant';
  /** As it follows "Accepted". */
  subject: string;
  items: ReviewItem[];
}

export const SCOPE_LABELS: Record<Scope['name'], string> = {
  cause: 'Cause',
  change: 'Change',
  shot: 'Shot',
  state: 'State',
  route: 'Route',
  variant: 'Variant',
};

export function causeScope({ data, causesById }: Report, ids: string[]): Scope {
  const shots = data.routes.filter((route) => itemsOfCauses([route], ids).length > 0);
  const subject = nameAmong(
    ids.flatMap((id) => causesById.get(id) ?? []),
    data.causes,
  );
  return { name: 'cause', subject: `${subject} in ${count(shots.length, 'shot')}`, items: itemsOfCauses(shots, ids) };
}

export function shotsScope(name: Scope['name'], subject: string, routes: ReportRoute[]): Scope {
  const shots = routes.filter(({ items }) => items.length > 0);
  return { name, subject: `${subject} in ${count(shots.length, 'shot')}`, items: itemsOf(shots) };
}

/** The scope that the user chose. Where this shot lacks it, the one before it in the list stands in. */
export function chosenScope(scopes: Scope[], chosen: string | null): Scope | undefined {
  const order = Object.keys(SCOPE_LABELS);
  return scopes.findLast(({ name }) => order.indexOf(name) <= order.indexOf(chosen ?? '')) ?? scopes[0];
}

/** The ways to decide from the open shot, in the order of `SCOPE_LABELS`. */
export function scopesAt(report: Report, route: ReportRoute): Scope[] {
  // From a shot that has nothing to decide, a key would accept others unseen.
  if (route.items.length === 0) return [];
  const { data, change, causeIds, review } = report;
  const here = route.items.filter((item) => change !== null && item.change === change);
  const picked = here.filter(({ cause }) => cause && (causeIds.length === 0 || causeIds.includes(cause)));
  const cause =
    (picked.find(({ key }) => !review.marks[key]) ?? picked[0])?.cause ?? route.defects[report.defect ?? -1]?.causes[0];
  const siblings = report.variantsOf(route);
  const variantOf = (shot: ReportRoute): string => labelsInOrder(shot).filter(Boolean).join(' ');
  const variant = variantOf(route);
  const inVariant = data.routes.filter((other) => variantOf(other) === variant);
  const inState = siblings.filter(({ part }) => part === route.part);
  const scopes: (Scope | false)[] = [
    typeof cause === 'string' && causeScope(report, [cause]),
    { name: 'change', subject: 'this change alone', items: here },
    { name: 'shot', subject: 'all of this shot', items: route.items },
    inState.length < siblings.length && shotsScope('state', route.part ?? `${route.route} as loaded`, inState),
    siblings.length > 1 && shotsScope('route', route.route, siblings),
    inVariant.length < data.routes.length && shotsScope('variant', variant, inVariant),
  ];
  return scopes.filter((scope) => scope !== false).filter(({ items }) => items.length > 0);
}
