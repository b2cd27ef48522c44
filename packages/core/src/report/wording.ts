// The phrases that the terminal, text, JUnit and Markdown reports share. All are plain text: each output escapes them.
import type { ShotLabels } from '../model/shot-id.ts';
import type { Change, Drift, Regression, RouteResult, Summary, Verdict } from '../model/summary.ts';
import { type VariantAxis, type VariantLabels, varyingAxes } from '../model/variant.ts';
import { isQuiet, wasCompared } from '../model/verdict.ts';
import { countOf, formatRatio } from '../util/text.ts';
import { memoize } from '../util/memoize.ts';

/** Progress events carry a route without its changes. */
type Route = Omit<RouteResult, 'changes' | 'defects'> & Partial<Pick<RouteResult, 'changes'>>;

const VERDICT_ORDER: Record<Verdict, number> = { fail: 0, warning: 1, pass: 2 };

/** By verdict; within one, errors, then defects, then the largest share changed. Ties keep the order asked. */
export const worstFirst = <R extends Pick<RouteResult, 'verdict' | 'status' | 'diffRatio'> & { defects?: unknown[] }>(
  routes: readonly R[],
): R[] =>
  routes.toSorted(
    (a, b) =>
      VERDICT_ORDER[a.verdict] - VERDICT_ORDER[b.verdict] ||
      Number(b.status === 'error') - Number(a.status === 'error') ||
      Number(!!b.defects?.length) - Number(!!a.defects?.length) ||
      Number(a.status === 'unchanged') - Number(b.status === 'unchanged') ||
      b.diffRatio - a.diffRatio,
  );

/** The share changed, or a dash for a route that had no pair to compare. */
export const formatShare = (route: Pick<RouteResult, 'status' | 'diffRatio'>): string =>
  wasCompared(route) ? formatRatio(route.diffRatio) : '–';

// Labelling every route would otherwise read the whole list once for each.
const varyingAxesOfRun = memoize((routes: readonly VariantLabels[]): VariantAxis[] => varyingAxes(routes));

/** The route, with its part and those fields of its variant that differ within the run. */
export const routeLabel = (route: ShotLabels, run: { routes: readonly VariantLabels[] }): string =>
  sharedLabel([route], run);

/** The label of several shots of one route: only what is true of them all. */
export function sharedLabel(shots: ShotLabels[], { routes }: { routes: readonly VariantLabels[] }): string {
  const route = shots[0]!;
  const varying = varyingAxesOfRun(routes);
  const shared = (['part', ...varying] as const).filter((field) => shots.every((shot) => shot[field] === route[field]));
  const variant = shared
    .map((field) => route[field])
    .filter(Boolean)
    .join(', ');
  return variant ? `${route.route} (${variant})` : route.route;
}

/** What changed, or what the error is, in a short line. With `counted`, a lone change has no coordinates either. */
export function describeRoute(route: Route, { counted = false } = {}): string {
  switch (route.status) {
    case 'error':
      return route.error?.message.replaceAll(/\s*\n\s*/g, ' ') ?? 'could not be compared';
    case 'added':
      return 'added: only head has it';
    case 'removed':
      return 'removed: only base has it';
    case 'unchanged':
      // Equal pixels warn or fail only for a reason that is in the notes, such as a redirect.
      return isQuiet(route) ? 'unchanged' : 'same pixels, but see its notes';
    case 'changed':
    case 'size-changed':
      return (
        [describeChanges(route.changes ?? [], counted), describeResize(route)].filter(Boolean).join('; ') || 'changed'
      );
  }
}

const CHANGE_KINDS: Record<Change['kind'], (count: number) => string> = {
  changed: (count) => `${countOf(count, 'area')} changed`,
  inserted: (count) => `${countOf(count, 'block')} inserted`,
  removed: (count) => `${countOf(count, 'block')} removed`,
  faint: (count) => countOf(count, 'faint change'),
};

function describeChanges(changes: readonly Change[], counted: boolean): string {
  if (changes.length === 1 && !counted) return describeChange(changes[0]!);
  return Object.entries(CHANGE_KINDS)
    .map(([kind, describe]) => [changes.filter((change) => change.kind === kind).length, describe] as const)
    .flatMap(([count, describe]) => (count > 0 ? describe(count) : []))
    .join(', ');
}

export function describeResize({ baseSize, headSize }: Route): string {
  if (!baseSize || !headSize) return '';
  const describe = (from: number, to: number, more: string, less: string): string[] =>
    from === to ? [] : [`${Math.abs(to - from)} px ${to > from ? more : less} (${from} → ${to})`];
  return [
    ...describe(baseSize.height, headSize.height, 'taller', 'shorter'),
    ...describe(baseSize.width, headSize.width, 'wider', 'narrower'),
  ].join(', ');
}

export function describeChange({ kind, base, head }: Pick<Change, 'kind' | 'base' | 'head'>): string {
  const what = kind === 'faint' ? 'faintly changed' : kind;
  const box = head ?? base;
  return box ? `${box.width}x${box.height} px ${what} at x ${box.x}, y ${box.y}` : what;
}

export const describeDrift = ({ field, base, head }: Drift): string =>
  `${field} differs: ${base} on base, ${head} on head`;

export function describeRegression({ route, variants }: Regression): string {
  const figures = variants.map(({ variant, prior, current }) => {
    const difference = `${current < prior ? '-' : '+'}${formatRatio(Math.abs(current - prior))}`;
    return `${formatRatio(prior)} → ${formatRatio(current)} (${difference})${variant && ` at ${variant}`}`;
  });
  return `${route}: ${figures.join('; ')}`;
}

/** A line for a run that spared any load. */
export function describeReuse({ routes }: Summary): string[] {
  const count = routes.reduce((sum, { reused }) => sum + reused.length, 0);
  const why = 'their servers gave the same answers as for a page that was loaded. --no-cache loads them all.';
  return count > 0 ? [`Reused ${countOf(count, 'shot')}: ${why}`] : [];
}

const VERDICT_WORDS: Record<Verdict, string> = { pass: 'Passed', warning: 'Passed with warnings', fail: 'Failed' };

/** The verdict and the counts behind it, such as "Failed: 1 failed, 2 warnings, 9 passed". */
export const headline = (summary: Summary): string =>
  `${summary.exitCode === 2 ? 'Broken run' : VERDICT_WORDS[summary.verdict]}: ${describeCounts(summary)}`;

export function describeCounts({ counts, routes, gates }: Summary): string {
  const withChanges = routes.filter((route) => route.verdict === 'pass' && route.status !== 'unchanged').length;
  const failedGates = gates.filter((gate) => !gate.ok).length;
  const parts = [
    counts.fail > 0 && `${counts.fail} failed`,
    counts.warning > 0 && countOf(counts.warning, 'warning'),
    counts.pass > 0 && `${counts.pass} passed${withChanges > 0 ? ` (${withChanges} with changes)` : ''}`,
  ].filter(Boolean);
  const ofRoutes = parts.join(', ') || 'nothing was compared';
  return failedGates > 0 ? `${ofRoutes}; ${countOf(failedGates, 'gate')} failed` : ofRoutes;
}
