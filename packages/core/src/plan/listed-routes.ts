import type { Explorer } from '../capture/provider.ts';
import { routeAt } from '../model/live-target.ts';
import type { LiveSide } from '../model/side.ts';
import type { SideName } from '../model/summary.ts';
import type { RouteSpec } from '../options/routes.ts';
import type { Options } from '../options/schema.ts';
import { canonicalPath, withoutSecrets } from '../util/address.ts';
import { UserError } from '../util/errors.ts';
import { findRoutes } from './find/index.ts';

/** A route that a live side is asked for. */
export interface WantedRoute extends RouteSpec {
  /** What the summary calls it. */
  name: string;
  /** What the user calls this state of it. */
  stateName?: string;
  story: boolean;
  unlistedOn: SideName | null;
}

export const findsRoutes = (options: Options): boolean =>
  Boolean(options.sitemap) || options.crawl || options.storybook;

/** The routes that the user wrote. One written as a full address on either side is cut down to its route. */
export function writtenRoutes(sides: LiveSide[], options: Options): WantedRoute[] {
  const asRoute = (written: string): string => {
    const url = /^https?:\/\//i.test(written) ? URL.parse(written) : null;
    if (!url) return written;
    const [route] = sides.flatMap((side) => routeAt(side.target, url) ?? []).sort((a, b) => a.length - b.length);
    if (route) return route + url.search + url.hash;
    throw new UserError(
      `The route ${withoutSecrets(written)} is a full address, and on neither side.`,
      `Write its path alone, such as ${url.pathname}.`,
    );
  };
  return options.routes.map((spec) => {
    const path = asRoute(spec.path);
    return {
      ...spec,
      path,
      headPath: spec.headPath && asRoute(spec.headPath),
      name: path,
      stateName: spec.name,
      story: false,
      unlistedOn: null,
    };
  });
}

/** The routes that the sides list themselves. Null when they were not asked to, or have no listing. */
export async function listedRoutes(
  sides: LiveSide[],
  written: WantedRoute[],
  options: Options,
  explorer: () => Promise<Explorer>,
): Promise<{ routes: WantedRoute[]; notes: string[] } | null> {
  if (findsRoutes(options)) return foundRoutes(sides, written, options, explorer);
  if (written.length > 0) return null;
  const built = sides.some((side) => side.pages) ? builtPages(sides) : null;
  if (!sides.some((side) => side.needsCrawl)) return built && { routes: built, notes: [] };
  const { routes, notes } = await foundRoutes(sides, [], { ...options, crawl: true }, explorer);
  const crawled = new Set(routes.map(({ name }) => canonicalPath(name)));
  return { routes: [...routes, ...(built ?? []).filter(({ name }) => !crawled.has(canonicalPath(name)))], notes };
}

async function foundRoutes(
  sides: LiveSide[],
  written: WantedRoute[],
  options: Options,
  explorer: () => Promise<Explorer>,
): Promise<{ routes: WantedRoute[]; notes: string[] }> {
  const targets = Object.fromEntries(sides.map((side) => [side.name, side.target]));
  const seeds = written.length > 0 ? written.map((route) => route.path) : ['/'];
  const { routes, notes } = await findRoutes(options, targets, await explorer(), seeds);
  const sideWithout = (listedOn: SideName[]): SideName | null =>
    sides.find((side) => !listedOn.includes(side.name))?.name ?? null;
  return { routes: routes.map(({ listedOn, ...route }) => ({ ...route, unlistedOn: sideWithout(listedOn) })), notes };
}

function builtPages(sides: LiveSide[]): WantedRoute[] {
  const head = sides.find((side) => side.name === 'head');
  const onHead = head?.pages && new Set(head.pages.map((page) => page.route));
  // A remote host may not know `/a` for `a.html`, as our own server does.
  const allBuilt = sides.every((side) => side.pages);
  const pages = new Map(sides.flatMap((side) => side.pages ?? []).map((page) => [page.route, page]));
  if (pages.size === 0) {
    throw new UserError(
      `There is no HTML file in ${sides.flatMap((side) => (side.pages ? [side.label] : [])).join(' or ')}.`,
      'Build the site first, or name its routes with --routes.',
    );
  }
  return [...pages.values()]
    .sort((a, b) => (a.route < b.route ? -1 : 1))
    .map(({ route, path }) => ({
      name: route,
      path: allBuilt ? route : path,
      story: false,
      unlistedOn: onHead && !onHead.has(route) ? 'head' : null,
    }));
}
