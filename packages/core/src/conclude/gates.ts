import type { Gate, RouteResult } from '../model/summary.ts';
import { wasCompared } from '../model/verdict.ts';
import type { Options } from '../options/schema.ts';
import { countOf, formatRatio } from '../util/text.ts';

export type GateOptions = Pick<Options, 'maxDiff' | 'maxChanges' | 'failOn'>;

/** A gate that has nothing to measure fails. */
export function gate(
  name: Gate['name'],
  value: number | null,
  limit: number,
  figure: string,
  shownLimit = String(limit),
): Gate {
  return {
    name,
    value,
    limit,
    ok: value !== null && value <= limit,
    message: `${value === null ? 'nothing to measure' : figure}, limit ${shownLimit}`,
  };
}

export function applyGates(routes: RouteResult[], { maxDiff, maxChanges, failOn }: GateOptions): Gate[] {
  const count = (matches: (route: RouteResult) => boolean): number | null =>
    routes.length > 0 ? routes.filter(matches).length : null;
  const gates: Gate[] = [];
  if (maxDiff !== undefined) gates.push(maxDiffGate(routes, maxDiff));
  if (maxChanges !== undefined) {
    const changed = count((route) => route.status !== 'unchanged');
    gates.push(gate('max-changes', changed, maxChanges, `${countOf(changed ?? 0, 'route')} not unchanged`));
  }
  if (failOn.length > 0) {
    const listed = new Set<string>(failOn);
    const matching = count((route) => listed.has(route.status) || listed.has(route.verdict));
    gates.push(gate('fail-on', matching, 0, `${countOf(matching ?? 0, 'route')} ${failOn.join(' or ')}`));
  }
  return gates;
}

/** Whether head lacks most of base's shots, as when the tests that take them stop early. */
export function lostMostShots(routes: Pick<RouteResult, 'status'>[]): { lost: number; onBase: number } | null {
  const lost = routes.filter(({ status }) => status === 'removed').length;
  const onBase = routes.filter(({ status }) => status !== 'added').length;
  return lost > onBase / 2 ? { lost, onBase } : null;
}

/** It needs no option, and is listed only when it fails. */
export function mostRemovedGate(routes: RouteResult[]): Gate[] {
  const loss = lostMostShots(routes);
  if (!loss) return [];
  return [
    gate(
      'most-removed',
      loss.lost,
      Math.floor(loss.onBase / 2),
      `${loss.lost} of base's ${countOf(loss.onBase, 'shot')} missing from head`,
    ),
  ];
}

/** Its figures are in percent, as the flag's is. A route with an error counts as wholly different. */
function maxDiffGate(routes: RouteResult[], limit: number): Gate {
  const ratios = routes
    .filter((route) => wasCompared(route) || route.status === 'error')
    .map((route) => route.diffRatio);
  const worst = ratios.length > 0 ? ratios.reduce((a, b) => Math.max(a, b)) : null;
  const inPercent = (ratio: number): number => Number((ratio * 100).toPrecision(12));
  return gate(
    'max-diff',
    worst === null ? null : inPercent(worst),
    inPercent(limit),
    `the worst route differs by ${formatRatio(worst ?? 0)}`,
    `${inPercent(limit)}%`,
  );
}
