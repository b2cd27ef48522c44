// Routes that differ only by an id, such as /customers/17, show one template. A few of them stand for all.
import { groupBy } from '../../util/group-by.ts';
import { firstFew } from '../../util/text.ts';

const ID_SHAPES = [
  /^\d+$/,
  /^\d{4}-\d\d(-\d\d)?$/,
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,
  /^(?=.*\d)[\da-f]{12,}$/i,
  // Such as INV-1042. Small letters would take in pages such as iso-8601.
  /^[A-Z]{1,5}[-_]?\d{3,}$/,
  // A generated key, with or without a prefix such as cus_.
  /^([a-z]{2,5}_)?(?=(.*[A-Za-z]\d){2})[A-Za-z\d]{14,}$/,
];

/** The route with `N` for each id in its path and query. Null for one that has none. */
export function patternOf(route: string): string | null {
  const pattern = route.replace(/(?<=[/=])[\w-]+(?=$|[/?&]|\.html?\b)/g, (part) =>
    ID_SHAPES.some((shape) => shape.test(part)) ? 'N' : part,
  );
  return pattern === route ? null : pattern.replace(/\/(?=$|\?)/, '');
}

/** 2 before 10, and the same on every machine. The oldest records are the likeliest to be there on the next run. */
export const byLowestId = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : 1);

/**
 * Keeps `most` routes of each pattern. Those that only one side lists are sampled apart, so that an added or a removed
 * page is still reported. `unopened` are routes that a crawl has passed over already.
 */
export function samplePatterns<Route extends { name: string; story: boolean; listedOn: string[] }>(
  routes: Route[],
  unopened: string[],
  most: number,
): { routes: Route[]; notes: string[] } {
  const groups = groupBy(routes, ({ name, story, listedOn }) => {
    const pattern = story ? null : patternOf(name);
    return pattern === null ? [] : [`${listedOn.join()} ${pattern}`];
  });
  const dropped = new Set(
    [...groups.values()].flatMap((group) => group.toSorted((a, b) => byLowestId(a.name, b.name)).slice(most)),
  );
  const kept = routes.filter((route) => !dropped.has(route));
  const byPattern = (names: string[]): Map<string, string[]> =>
    groupBy([...new Set(names)], (name) => [patternOf(name) ?? []].flat());
  const keptOf = byPattern(kept.map(({ name }) => name));
  const samples = [...byPattern([...routes.map(({ name }) => name), ...unopened])]
    .map(([pattern, all]) => ({ pattern, total: all.length, taken: keptOf.get(pattern)?.length ?? 0 }))
    .filter(({ total, taken }) => taken < total)
    .toSorted((a, b) => b.total - a.total || byLowestId(a.pattern, b.pattern))
    .map(({ pattern, total, taken }) => `${taken} of ${total} routes like ${pattern}`);
  const notes = samples.length > 0 ? [`Took ${firstFew(samples, ', ', ' ')}. Raise --max-per-pattern for more.`] : [];
  return { routes: kept, notes };
}
