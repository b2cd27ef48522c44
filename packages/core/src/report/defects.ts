// A run's defects, each once for the whole site. All is plain text: each output escapes it.
import { DEFECT_KINDS, type DefectKind } from '../model/defects.ts';
import { enginesAlone, onlyIn } from '../model/engines.ts';
import type { Defect, RouteResult } from '../model/summary.ts';
import { wasCompared } from '../model/verdict.ts';
import { groupBy } from '../util/group-by.ts';
import { countOf } from '../util/text.ts';

export interface DefectGroup<Route = RouteResult> {
  kind: DefectKind;
  /** The first one's sentence, with how many other elements the same edit has done the same to. */
  description: string;
  /** Of different elements. */
  count: number;
  /** Ids, the likeliest first. */
  causes: string[];
  routes: string[];
  /** The route, or how many. */
  where: string;
  /** Every shot that has it. */
  shots: Route[];
  /** The one to show: on a route that fails, if any does. */
  first: { route: Route; defect: Defect };
}

/** Each of these names one thing that is wrong, so no other stands for it. */
const NEVER_MERGED: DefectKind[] = ['lost-control', 'missing-asset'];

/** A sentence without what differs from one viewport or colour scheme to the next. */
const gistOf = ({ kind, description }: Defect): string =>
  `${kind} ${description.replace(/ (at|from|by) [\d.]+( to \d+)?( px|:1( to [\d.]+:1)?)/g, '')}`;

/** The gravest kind first, and within a kind the most widespread. */
export function groupDefects<Route extends Pick<RouteResult, 'route' | 'engine' | 'status' | 'verdict' | 'defects'>>({
  routes,
}: {
  routes: readonly Route[];
}): DefectGroup<Route>[] {
  const failingFirst = routes.toSorted((a, b) => Number(b.verdict === 'fail') - Number(a.verdict === 'fail'));
  const all = failingFirst.flatMap((route) => route.defects.map((defect) => ({ route, defect })));
  // One that a sweep has measured says the most.
  all.sort((a, b) => Number(!!b.defect.widths) - Number(!!a.defect.widths));
  const byGist = [...groupBy(all, ({ defect }) => [gistOf(defect)]).values()];
  const byCause = groupBy(byGist, (same) => {
    const { defect } = same[0]!;
    // Each price that reads `$NaN` had another text before, and so has a cause of its own.
    if (defect.kind === 'bad-text') return [`${defect.selector} ${defect.description.replace(/^".*" now reads /, '')}`];
    const cause = NEVER_MERGED.includes(defect.kind) ? undefined : defect.causes[0];
    return [cause ? `${defect.kind} ${cause}` : gistOf(defect)];
  });
  const compared = routes.filter(wasCompared);
  return [...byCause.values()]
    .map((gists): DefectGroup<Route> => {
      const members = gists.flat();
      const first = members[0]!;
      const names = [...new Set(members.map(({ route }) => route.route))];
      const likeIt = gists.length > 1 ? ` (and ${gists.length - 1} like it)` : '';
      const shots = [...new Set(members.map(({ route }) => route))];
      const engines = enginesAlone(shots, compared);
      return {
        kind: first.defect.kind,
        description: first.defect.description + likeIt + onlyIn(engines),
        count: gists.length,
        causes: [...new Set(members.flatMap(({ defect }) => defect.causes))],
        routes: names,
        where: names.length === 1 ? names[0]! : countOf(names.length, 'route'),
        shots,
        first,
      };
    })
    .sort((a, b) => DEFECT_KINDS.indexOf(a.kind) - DEFECT_KINDS.indexOf(b.kind) || b.routes.length - a.routes.length);
}
