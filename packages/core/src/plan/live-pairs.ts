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
import { HIDDEN } from '../util/secret-names.ts';
import { limitsFor } from './limits.ts';
import { listedRoutes, type WantedRoute, writtenRoutes } from './listed-routes.ts';
import { checkPairCount } from './pair-limit.ts';
import { shownRoute } from './route-secrets.ts';
import { labelStates, matchStates, placeState, type State } from './states.ts';
import { distinctVariants, variantsOf } from './variants.ts';

/** One state of a route, with the saved shots that were taken of it. */
type RouteState = WantedRoute & { part?: string; references: StoredShot[] };

const routeKey = (route: string, part?: string): string => shotId({ route, part, variant: null });

/** Plans a run in which one side or both are captured. Against saved shots, it repeats how those were taken. */
export async function planLivePairs(
  live: LiveSide[],
  stored: StoredSide | undefined,
  options: Options,
  explorer: () => Promise<Explorer>,
): Promise<{ pairs: UnnamedPair[]; notes: string[] }> {
  const saved = stored?.kind === 'manifest' ? repeatableShots(stored, live[0]!) : [];
  const named = (route: WantedRoute): WantedRoute => ({ ...route, name: shownRoute(route.name, options) });
  const written = withoutRepeats(writtenRoutes(live, options)).map(named);
  const listing = stored?.kind === 'image' ? null : await listedRoutes(live, written, options, explorer);
  const routes = chooseRoutes(written, listing?.routes.map(named) ?? null, saved, live[0]!.name, options);
  const pairsOf = pairMaker(stored, saved, await mqlViewportOf(options), options);

  let count = 0;
  const isOnlyRoute = !options.given.has('routes') && !listing && saved.length === 0 && stored?.kind !== 'image';
  const pairs = routes.flatMap((route) => {
    const ofRoute = pairsOf(route).map((pair) => (isOnlyRoute ? { ...pair, isOnlyRoute } : pair));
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
): (route: RouteState) => UnnamedPair[] {
  const savedIds = new Set(saved.map(shotId));
  const allSavedVariants = variantsIn(saved);
  return (route) => {
    const { references } = route;
    const state = { route: route.name, part: route.part, isNamed: route.stateName !== undefined };
    const settings = settingsOf(route, references[0]?.settings ?? null, options);
    const variants = variantsOf(
      options,
      mqlViewport,
      route.viewport,
      references[0] ? variantsIn(references) : allSavedVariants,
    );
    return variants.map((variant) => {
      const { part, reference } = placeState(state, variant, references, savedIds);
      const shot = stored?.kind === 'image' ? stored.shots[0] : reference;
      return {
        route: route.name,
        part,
        variant,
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
  written: WantedRoute[],
  listed: WantedRoute[] | null,
  saved: StoredShot[],
  liveSide: SideName,
  options: Options,
): RouteState[] {
  const unnamed = new Set(written.flatMap((route) => (route.stateName === undefined ? routeKey(route.name) : [])));
  const found = groupBy(listed ?? [], ({ name, path }) =>
    unnamed.has(routeKey(name)) ? [] : [routeKey(name.includes(HIDDEN) ? path : name)],
  );
  const asked = withReferences([...written, ...[...found.values()].map(([first]) => first!)], saved, options);
  if (written.length > 0 && !listed) return asked;

  const listedNames = new Set(listed?.map((route) => withLeadingSlash(route.name)));
  const matched = new Set(asked.flatMap(({ references }) => references.map((shot) => routeKey(shot.route, shot.part))));
  const unasked = groupBy(saved, ({ route, part }) => [routeKey(route, part)].filter((key) => !matched.has(key)));
  const repeated = [...unasked.values()].map((references) => {
    const { route, part, settings } = references[0]!;
    const unlistedOn = listed && !listedNames.has(withLeadingSlash(route)) ? liveSide : null;
    return { name: route, part, path: settings?.path ?? route, story: false, unlistedOn, references };
  });
  const routes = [...asked, ...repeated];
  return routes.length > 0 ? routes : [{ name: '/', path: '/', story: false, unlistedOn: null, references: [] }];
}

function withoutRepeats(routes: WantedRoute[]): WantedRoute[] {
  const unique = new Map(
    routes.map((route) => [JSON.stringify({ ...route, name: null, path: withLeadingSlash(route.path) }), route]),
  );
  return [...unique.values()];
}

/** Gives each state its part and its saved shots. */
function withReferences(routes: WantedRoute[], saved: StoredShot[], options: Options): RouteState[] {
  const savedByRoute = Map.groupBy(saved, (shot) => routeKey(shot.route));
  const done = new Map<WantedRoute, RouteState>();
  for (const [key, ofRoute] of Map.groupBy(routes, (route) => routeKey(route.name))) {
    const unnamed = ofRoute.filter((route) => route.stateName === undefined);
    const labels = labelStates(unnamed);
    const states = ofRoute.map((route): State => ({
      ...settingsOf(route, null, options),
      part: route.stateName ?? labels[unnamed.indexOf(route)],
      isNamed: route.stateName !== undefined,
      viewports: route.viewport,
    }));
    refuseEqualNames(ofRoute[0]!.name, states);
    const references = matchStates(states, savedByRoute.get(key) ?? []);
    ofRoute.forEach((route, at) => done.set(route, { ...route, part: states[at]!.part, references: references[at]! }));
  }
  return routes.map((route) => done.get(route)!);
}

function refuseEqualNames(route: string, states: State[]): void {
  const twice = [...Map.groupBy(states, ({ part }) => part ?? '')].find(([, alike]) => alike.length > 1);
  if (twice) throw new UserError(`Two states of ${route} are called "${twice[0]}".`, 'Give each a "name" of its own.');
}

/** What the user gives now wins over what was saved. */
function settingsOf(route: WantedRoute, saved: PageSettings | null, options: Options): PageSettings {
  const earlier = saved ?? plainSettings(route.path);
  const selectors = (name: 'mask' | 'hide'): string[] =>
    options.given.has(name) || route[name] ? [...options[name], ...(route[name] ?? [])] : earlier[name];
  const mocks = options.given.has('mocks') || route.mocks ? [...(route.mocks ?? []), ...options.mocks] : earlier.mocks;
  // A route that mocks a failure asks for the error state, which may look like a crash.
  const showsError = route.mocks?.some(({ status = 200 }) => status >= 400) || undefined;
  return {
    path: route.path === route.name ? earlier.path : route.path,
    status: route.status ?? earlier.status,
    steps: route.steps ?? earlier.steps,
    ...(mocks && mocks.length > 0 && { mocks }),
    mask: selectors('mask'),
    hide: selectors('hide'),
    element: route.element ?? options.element ?? earlier.element,
    story: route.story || earlier.story,
    ...((route.allowPlaceholder ?? showsError ?? earlier.allowPlaceholder) && { allowPlaceholder: true }),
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
