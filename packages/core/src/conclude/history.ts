// Answers "did this get worse?" from the ratios that earlier runs left. Pure.
import { ratiosOf, type StoredRatio } from '../model/history.ts';
import type { Gate, Regression, RouteResult } from '../model/summary.ts';
import { countOf } from '../util/text.ts';
import { gate } from './gates.ts';

export interface HistoryOutcome {
  regressions: Regression[];
  gates: Gate[];
  notes: string[];
  /** What the next run is to compare with. */
  ratios: StoredRatio[];
}

const keyOf = ({ route, variant }: StoredRatio): string => JSON.stringify([route, variant]);

const RELATIVE_GROWTH = 0.1;

const isWorse = (prior: number, current: number, threshold: number): boolean =>
  // Rounded, so that growth of exactly the limit is not taken for more.
  Number((current - prior).toFixed(12)) > Math.max(threshold, Number((prior * RELATIVE_GROWTH).toFixed(12)));

/** `earlier` is null on a first run. */
export function compareWithHistory(
  routes: RouteResult[],
  earlier: StoredRatio[] | null,
  threshold: number,
  isGated: boolean,
): HistoryOutcome {
  const stored = new Map(earlier?.map((entry) => [keyOf(entry), entry]));
  const worse = new Map<string, Regression['variants']>();
  let measured = 0;
  for (const entry of ratiosOf(routes)) {
    const prior = stored.get(keyOf(entry))?.ratio;
    if (prior !== undefined) measured++;
    if (prior !== undefined && isWorse(prior, entry.ratio, threshold)) {
      worse.set(entry.route, [
        ...(worse.get(entry.route) ?? []),
        { variant: entry.variant, prior, current: entry.ratio },
      ]);
    }
    // Under the gate a ratio only ever falls, so neither a rerun nor a slow creep gets through.
    stored.set(keyOf(entry), { ...entry, ratio: isGated ? Math.min(prior ?? 1, entry.ratio) : entry.ratio });
  }

  const variantCounts = new Map<string, number>();
  for (const { route } of routes) variantCounts.set(route, (variantCounts.get(route) ?? 0) + 1);
  const regressions = [...worse]
    .map(([route, variants]) => ({ route, variants }))
    .filter(({ route, variants }) => variants.length > (variantCounts.get(route) ?? 0) / 2);
  return {
    regressions,
    gates: isGated ? [regressionGate(earlier === null, measured, regressions.length)] : [],
    notes:
      isGated && regressions.length > 0
        ? [
            'The stored ratios stay as they were, so a rerun fails too. To accept the new ones, run once without --fail-on-regression: that resets them.',
          ]
        : [],
    ratios: [...stored.values()],
  };
}

function regressionGate(isFirstRun: boolean, measured: number, regressed: number): Gate {
  if (isFirstRun) return gate('fail-on-regression', 0, 0, 'no history yet, so 0 routes regressed');
  return gate('fail-on-regression', measured > 0 ? regressed : null, 0, `${countOf(regressed, 'route')} regressed`);
}
