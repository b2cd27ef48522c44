import type { Drift } from '../model/summary.ts';

type Environment = Record<string, string>;

/** The fields that both sides of a pair record, and that differ in any pair. */
export const driftBetween = (pairs: [base: Environment, head: Environment][]): Drift[] =>
  distinctDrift(
    pairs.flatMap(([base, head]) =>
      Object.entries(base).flatMap(([field, value]) =>
        head[field] === undefined || head[field] === value ? [] : [{ field, base: value, head: head[field] }],
      ),
    ),
  );

export const distinctDrift = (drift: Drift[]): Drift[] => [
  ...new Map(drift.map((entry) => [JSON.stringify(entry), entry])).values(),
];
