import type { StoredRatio } from '../model/history.ts';
import type { RouteRecord } from '../model/record.ts';
import type { RouteResult, Summary, Verdict } from '../model/summary.ts';
import { breaksTheRun, runVerdict, wasCompared } from '../model/verdict.ts';
import { groupCauses } from './causes.ts';
import { applyGates, type GateOptions, mostRemovedGate } from './gates.ts';
import { compareWithHistory } from './history.ts';
import { notesOnTests, problemsWithTests } from './tests.ts';

/** What a summary says of the run itself, as opposed to what follows from its routes. */
export type RunFacts = Pick<
  Summary,
  | 'base'
  | 'head'
  | 'provider'
  | 'threshold'
  | 'warningThreshold'
  | 'pixelThreshold'
  | 'aligned'
  | 'hidden'
  | 'notes'
  | 'drift'
  | 'baseline'
  | 'shard'
  | 'tests'
>;

/** Gives the summary, and the ratios to keep for the next run. Pure: a whole run and merged shards end alike. */
export function conclude(
  records: RouteRecord[],
  facts: RunFacts,
  earlierRatios: StoredRatio[] | null,
  options: GateOptions & { failOnRegression: boolean },
): { summary: Summary; ratios: StoredRatio[] } {
  const { notes, drift, baseline, shard, tests, ...settings } = facts;
  const { routes, causes } = groupCauses(records);
  const history = compareWithHistory(routes, earlierRatios, facts.threshold, options.failOnRegression && !shard);
  // What one shard cannot measure, another may.
  const gates = [...applyGates(routes, options), ...history.gates].filter((gate) => !shard || gate.value !== null);
  const problems = [
    ...(shard ? [] : problemsWith(routes, baseline !== null)),
    ...(tests ? problemsWithTests(tests, !shard && routes.length === 0) : []),
  ];
  if (!shard && problems.length === 0) gates.push(...mostRemovedGate(routes));

  const isBroken = problems.length > 0 || routes.some(({ error }) => error && breaksTheRun(error.code));
  const verdict = runVerdict(routes, isBroken || gates.some((gate) => !gate.ok));
  const count = (wanted: Verdict): number => routes.filter((route) => route.verdict === wanted).length;
  const summary: Summary = {
    version: 1,
    ...settings,
    verdict,
    passed: verdict !== 'fail',
    exitCode: isBroken ? 2 : verdict === 'fail' ? 1 : 0,
    counts: { pass: count('pass'), warning: count('warning'), fail: count('fail') },
    problems,
    notes: [...notes, ...history.notes, ...(tests && !shard ? notesOnTests(tests) : [])],
    routes,
    causes,
    drift,
    gates,
    regressions: history.regressions,
    baseline,
    ...(shard && { shard }),
    ...(tests && { tests }),
  };
  return { summary, ratios: history.ratios };
}

function problemsWith(routes: RouteResult[], hasBaseline: boolean): string[] {
  const isSeeding = hasBaseline && routes.every((route) => route.status === 'added');
  if (isSeeding || routes.some((route) => wasCompared(route) || route.status === 'error')) return [];
  return ['Nothing was compared: every route is on one side only. Check that base and head are the ones you meant.'];
}
