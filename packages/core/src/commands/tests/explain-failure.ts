import { conclude, type RunFacts } from '../../conclude/conclude.ts';
import { DEFAULTS } from '../../model/defaults.ts';
import type { RouteRecord } from '../../model/record.ts';
import { describeTestFailure } from '../../report/test-failure.ts';

/** What holds for every run of tests. Each shot has limits of its own, and these are their defaults. */
export const FACTS_OF_TESTS: RunFacts = {
  base: 'the references',
  head: 'the tests',
  provider: null,
  threshold: 0,
  warningThreshold: 0,
  pixelThreshold: DEFAULTS.pixelThreshold,
  aligned: true,
  notes: [],
  drift: [],
  baseline: null,
};

/** What changed in a shot, what broke, and why. */
export const explainFailure = (record: RouteRecord): string =>
  describeTestFailure(conclude([record], FACTS_OF_TESTS, null, { failOn: [], failOnRegression: false }).summary);
