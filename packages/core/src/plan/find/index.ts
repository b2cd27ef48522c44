import type { Explorer } from '../../capture/provider.ts';
import type { LiveTarget } from '../../model/live-target.ts';
import type { SideName } from '../../model/summary.ts';
import type { Options } from '../../options/schema.ts';
import { UserError } from '../../util/errors.ts';
import { crawlListings } from './crawl.ts';
import { routeFilter } from './filter.ts';
import { type ListedRoute, type Listings, type Search, someOf } from './listing.ts';
import { samplePatterns } from './patterns.ts';
import { sitemapListings } from './sitemap.ts';
import { storybookListings } from './storybook.ts';

export interface FoundRoute extends ListedRoute {
  /** The sides that list it, or that cannot be said not to. */
  listedOn: SideName[];
}

/** The routes that `--sitemap`, `--crawl` and `--storybook` find on either side, sorted by name. */
export async function findRoutes(
  options: Options,
  targets: Partial<Record<SideName, LiveTarget>>,
  explorer: Explorer,
  seeds: string[],
): Promise<{ routes: FoundRoute[]; notes: string[] }> {
  const notes = new Set<string>();
  const sites = (['base', 'head'] as const).flatMap((side) => (targets[side] ? [{ side, target: targets[side] }] : []));
  const search: Search = { sites, explorer, note: (message) => notes.add(message) };

  const found = new Map<string, FoundRoute>();
  if (options.sitemap) unite(found, await sitemapListings(options.sitemap, options.cwd, search), 'sitemap', search);
  if (options.storybook) unite(found, await storybookListings(search), 'Storybook index', search);
  const crawls = options.crawl ? await crawlListings(options, seeds, search) : [];
  if (options.crawl) unite(found, crawls, 'links', search);

  const unopened = crawls.flatMap((listing) => listing?.unopened ?? []);
  const sample = samplePatterns(wanted([...found.values()], options), unopened, options.maxPerPattern);
  for (const note of sample.notes) search.note(note);
  const routes = withinLimit(sample.routes, options.maxRoutes, search);
  return { routes: routes.toSorted(byName), notes: [...notes].toSorted() };
}

function unite(found: Map<string, FoundRoute>, listings: Listings, kind: string, search: Search): void {
  const sides = search.sites.map(({ side }) => side);
  const unsure = sides.filter((_, index) => !listings[index]?.isComplete);
  const unopened = listings.map((listing) => new Set(listing?.unopened));
  for (const [index, side] of sides.entries()) {
    if (!listings[index]) search.note(`${side} has no ${kind}, so the other side's is used for both.`);
    for (const route of listings[index]?.routes ?? []) {
      const linking = sides.filter((_, other) => unopened[other]?.has(route.name));
      const listing = [side, ...unsure, ...linking, ...(found.get(route.name)?.listedOn ?? [])];
      found.set(route.name, { ...route, listedOn: sides.filter((each) => listing.includes(each)) });
    }
  }
}

function wanted(routes: FoundRoute[], { include, exclude }: Options): FoundRoute[] {
  const isWanted = routeFilter(include, exclude);
  const kept = routes.filter(({ name }) => isWanted(name));
  if (kept.length > 0) return kept;
  if (include.length + exclude.length === 0) {
    throw new UserError('None of the listed pages lies under the path of a side.', 'Check the sides, and --mount.');
  }
  const among = routes.length > 0 ? ` of ${someOf(routes.map(({ name }) => name))}` : '';
  throw new UserError(
    `--include and --exclude leave no route${among}.`,
    'Check the globs: * stops at a slash, and ** does not.',
  );
}

/** The pages nearest to the top of the site are the ones to keep. */
function withinLimit(routes: FoundRoute[], maxRoutes: number, search: Search): FoundRoute[] {
  if (routes.length <= maxRoutes) return routes;
  search.note(
    `Found ${routes.length} routes, and left out ${routes.length - maxRoutes}: --max-routes is ${maxRoutes}.`,
  );
  return routes
    .map((route) => ({ route, depth: route.name.split(/[/?]/).filter(Boolean).length }))
    .toSorted((a, b) => a.depth - b.depth || byName(a.route, b.route))
    .slice(0, maxRoutes)
    .map(({ route }) => route);
}

// Not `localeCompare`: shards on different machines must agree on the order.
const byName = (a: ListedRoute, b: ListedRoute): number => (a.name < b.name ? -1 : 1);
