import { viewportFromMql } from '../capture/browser/devices.ts';
import type { Explorer } from '../capture/provider.ts';
import { afterPrefix } from '../model/live-target.ts';
import { type PageSettings, plainSettings } from '../model/page-settings.ts';
import type { UnnamedPair } from '../model/pair.ts';
import { shotId } from '../model/shot-id.ts';
import type { LiveSide, StoredShot, StoredSide } from '../model/side.ts';
import type { SideName } from '../model/summary.ts';
import type { Variant, Viewport } from '../model/variant.ts';
import type { Options } from '../options/schema.ts';
import { withLeadingSlash } from '../util/address.ts';
import { UserError } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { limitsFor } from './limits.ts';
import { listedRoutes, type WantedRoute, writtenRoutes } from './listed-routes.ts';
import { checkPairCount } from './pair-limit.ts';
import { distinctVariants, variantsOf } from './variants.ts';

type PartedRoute = WantedRoute & { part?: string };

const routeKey = (route: string, part: string | undefined): string => shotId({ route, part, variant: null });

/** Plans a run in which one side or both are captured. Against saved shots, it repeats how those were taken. */
export async function planLivePairs(
  live: LiveSide[],
  stored: StoredSide | undefined,
  options: Options,
  explorer: () => Promise<Explorer>,
): Promise<{ pairs: UnnamedPair[]; notes: string[] }> {
  const saved = stored?.kind === 'manifest' ? repeatableShots(stored, live[0]!) : [];
  const written = withParts(writtenRoutes(live, options));
  const listing = stored?.kind === 'image' ? null : await listedRoutes(live, written, options, explorer);
  const routes = chooseRoutes(written, listing?.routes ?? null, saved, live[0]!.name);
  const pairsOf = pairMaker(stored, saved, await mqlViewportOf(options), options);

  let count = 0;
  const pairs = routes.flatMap((route) => {
    const ofRoute = pairsOf(route);
    checkPairCount((count += ofRoute.length));
    return ofRoute;
  });
  if (stored?.kind === 'image' && pairs.length > 1) {
    throw new UserError(
      `${stored.label} is one image, but ${pairs.length} shots are asked for.`,
      'Ask for one route in one variant, or use a folder of saved shots.',
    );
  }
  // An empty list means `/`, but is more often a script that printed nothing.
  const lacksRoutes = options.given.has('routes') && written.length + saved.length === 0 && !listing;
  return {
    pairs,
    notes: [
      ...(listing?.notes ?? []),
      ...(lacksRoutes ? ['The list of routes is empty, so only / was taken.'] : []),
      ...notesOnSavedSelectors(routes, pairs, options),
    ],
  };
}

/** What narrows the shots although nothing in the command or the config says so. */
function notesOnSavedSelectors(routes: WantedRoute[], pairs: UnnamedPair[], options: Options): string[] {
  return (['mask', 'hide', 'element'] as const).flatMap((name) => {
    const asked = new Set([options, ...routes].flatMap((source) => source[name] ?? []));
    const repeated = new Set(pairs.flatMap(({ settings }) => settings[name] ?? []).filter((each) => !asked.has(each)));
    const remedy = name === 'element' ? 'capture the shots again without it' : `give --${name} ''`;
    return repeated.size > 0
      ? `As in the saved shots, --${name} is ${[...repeated].join(', ')}. To end that, ${remedy}.`
      : [];
  });
}

const mqlViewportOf = async ({ mql }: Options): Promise<Viewport | null> =>
  mql.viewport || mql.device ? viewportFromMql(mql) : null;

const variantsIn = (shots: StoredShot[]): Variant[] => distinctVariants(shots.flatMap((shot) => shot.variant ?? []));

/** Gives a route's pairs, one for each variant, each with the saved shot that it is to be compared with. */
function pairMaker(
  stored: StoredSide | undefined,
  saved: StoredShot[],
  mqlViewport: Viewport | null,
  options: Options,
): (route: PartedRoute) => UnnamedPair[] {
  const savedByKey = new Map(saved.map((shot) => [shotId(shot), shot]));
  const savedByRoute = groupBy(saved, (shot) => [routeKey(shot.route, shot.part)]);
  const allSavedVariants = variantsIn(saved);
  return (route) => {
    const earlier = savedByRoute.get(routeKey(route.name, route.part));
    const settings = settingsOf(route, earlier?.[0]?.settings ?? null, options);
    const variants = variantsOf(options, mqlViewport, route.viewport, earlier ? variantsIn(earlier) : allSavedVariants);
    return variants.map((variant) => {
      const identity = { route: route.name, part: route.part, variant };
      const shot = stored?.kind === 'image' ? stored.shots[0] : savedByKey.get(shotId(identity));
      return {
        ...identity,
        settings,
        headPath: route.headPath ?? settings.path,
        limits: limitsFor(route, options),
        unlistedOn: route.unlistedOn,
        stored: stored ? { [stored.name]: shot } : {},
      };
    });
  };
}

/**
 * Written routes, then listed ones, then those that only the saved shots have. Saved ones come last so that a shard
 * that adds to a baseline does not reorder the plan for the next.
 */
function chooseRoutes(
  written: PartedRoute[],
  listed: WantedRoute[] | null,
  saved: StoredShot[],
  liveSide: SideName,
): PartedRoute[] {
  if (written.length > 0 && !listed) return written;
  const listedNames = new Set(listed?.map((route) => withLeadingSlash(route.name)));
  const repeated = saved.map(({ route, part, settings }) => ({
    name: route,
    part,
    path: settings?.path ?? route,
    story: false,
    unlistedOn: listed && !listedNames.has(withLeadingSlash(route)) ? liveSide : null,
  }));
  const candidates: PartedRoute[] = [...written, ...(listed ?? []), ...repeated];
  const routes = [...groupBy(candidates, (route) => [routeKey(route.name, route.part)]).values()];
  return routes.length > 0
    ? routes.map(([first]) => first!)
    : [{ name: '/', path: '/', story: false, unlistedOn: null }];
}

/** Drops exact repeats, and numbers a route that is asked for again in another state, such as after steps. */
function withParts(routes: WantedRoute[]): PartedRoute[] {
  const seen = new Map<string, number>();
  const unique = new Map(
    routes.map((route) => [JSON.stringify({ ...route, name: null, path: withLeadingSlash(route.path) }), route]),
  );
  return [...unique.values()].map((route) => {
    const count = (seen.get(withLeadingSlash(route.name)) ?? 0) + 1;
    seen.set(withLeadingSlash(route.name), count);
    return count === 1 ? route : { ...route, part: `state ${count}` };
  });
}

/** What the user gives now wins over what was saved. */
function settingsOf(route: WantedRoute, saved: PageSettings | null, options: Options): PageSettings {
  const earlier = saved ?? plainSettings(route.path);
  const selectors = (name: 'mask' | 'hide'): string[] =>
    options.given.has(name) || route[name] ? [...options[name], ...(route[name] ?? [])] : earlier[name];
  return {
    path: route.path === route.name ? earlier.path : route.path,
    status: route.status ?? earlier.status,
    steps: route.steps ?? earlier.steps,
    mask: selectors('mask'),
    hide: selectors('hide'),
    element: route.element ?? options.element ?? earlier.element,
    story: route.story || earlier.story,
  };
}

function repeatableShots(stored: StoredSide, live: LiveSide): StoredShot[] {
  const hosts = [...new Set(stored.shots.map((shot) => shot.host))];
  const shots = hosts.length > 1 ? stored.shots.filter((shot) => shot.host === live.target.url.host) : stored.shots;
  if (hosts.length > 1 && shots.length === 0) {
    throw new UserError(
      `${stored.label} holds shots of several hosts (${hosts.join(', ')}), and ${live.label} is none of them.`,
      'Save one host to a folder.',
    );
  }
  return shots.map((shot) => {
    if (!shot.settings)
      throw new UserError(
        `${stored.label} holds a page cut into sections, which cannot be captured again.`,
        'Compare it with another ShotSweep manifest, or save full pages.',
      );
    // ShotSweep records whole paths, which may begin with the live side's prefix.
    const path = shot.host === undefined ? null : afterPrefix(live.target, shot.settings.path);
    return path ? { ...shot, settings: { ...shot.settings, path } } : shot;
  });
}
