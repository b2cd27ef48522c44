// What a run of tests says beyond its shots.
import type { RouteResult, Summary } from '../model/summary.ts';
import { countOf, firstFew } from '../util/text.ts';

export type TestFacts = NonNullable<Summary['tests']>;

/** A test that broke may have stopped short of its shots, so the run cannot be green. */
export function problemsWithTests({ broken }: TestFacts, isEmpty: boolean): string[] {
  if (broken.length > 0)
    return [`Shots may be missing, since the tests did not run through: ${firstFew(broken, '; ')}.`];
  return isEmpty ? ['No test compared a shot. Call toMatchShot() in one, and do not ignore snapshots.'] : [];
}

export function notesOnTests({ unusedReferences: unused }: TestFacts): string[] {
  return unused?.length ? [`No test uses ${countOf(unused.length, 'reference')}: ${firstFew(unused, ', ')}.`] : [];
}

/** A reference is unused only if every shard finds it so. */
export function joinTestFacts(shards: TestFacts[]): TestFacts {
  const [first, ...others] = shards.map(({ unusedReferences }) => unusedReferences && new Set(unusedReferences));
  const isKnown = first && others.every(Boolean);
  return {
    broken: shards.flatMap(({ broken }) => broken),
    unusedReferences: isKnown ? [...first].filter((file) => others.every((unused) => unused?.has(file))) : null,
  };
}

/** Several tests may share a reference, and the worst of their shots stands for it. In the order of the routes. */
export function oneForEachReference<Item>(
  items: Item[],
  routeOf: (item: Item) => Pick<RouteResult, 'route' | 'verdict' | 'diffRatio'>,
): Item[] {
  const badness = (item: Item): number => 2 * Number(routeOf(item).verdict === 'fail') + routeOf(item).diffRatio;
  const worstLast = items.toSorted((a, b) => badness(a) - badness(b));
  const byRoute = new Map(worstLast.map((item) => [routeOf(item).route, item]));
  return [...byRoute].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}
