import { plainSettings } from '../model/page-settings.ts';
import type { UnnamedPair } from '../model/pair.ts';
import { shotId, type ShotIdentity } from '../model/shot-id.ts';
import type { StoredShot, StoredSide } from '../model/side.ts';
import type { RouteSpec } from '../options/routes.ts';
import type { Options } from '../options/schema.ts';
import { withLeadingSlash, withoutSecrets } from '../util/address.ts';
import { UserError } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { withSecretsHidden } from '../util/secret-names.ts';
import { limitsFor } from './limits.ts';
import { shownRoute } from './route-secrets.ts';
import { placeAmongSaved } from './states.ts';
import { isChosenVariant } from './variants.ts';

type Match = ShotIdentity & Pick<UnnamedPair, 'stored'>;

/** Pairs the shots of two stored sides of one kind. `--routes` filters them, and gives their order. */
export function planStoredPairs(base: StoredSide, head: StoredSide, options: Options): UnnamedPair[] {
  const matches = matchShots(base, head).filter((match) => isChosenVariant(match.variant, options));
  const pairOf = (match: Match, spec: Partial<RouteSpec>): UnnamedPair => ({
    ...match,
    settings: { ...plainSettings(match.route), status: spec.status ?? savedStatusOf(match) },
    headPath: match.route,
    limits: limitsFor(spec, options),
    unlistedOn: null,
  });
  if (options.routes.length === 0 || head.kind === 'image')
    return matches.map((match) => pairOf(match, options.routes[0] ?? {}));

  const matchesAt = finderAmong(matches, head.kind === 'folder');
  const asked = options.routes.flatMap((spec) => {
    const found = matchesAt(shownRoute(spec.path, options))?.filter(
      ({ part }) => spec.name === undefined || part === spec.name,
    );
    if (found?.length) return found.map((match) => [match, pairOf(match, spec)] as const);
    const remedy = matches[0] ? `Their routes look like "${matches[0].route}".` : 'They hold no shots.';
    throw new UserError(
      `Neither ${base.label} nor ${head.label} has the route "${withoutSecrets(spec.path)}"${spec.name ? ` in the state "${spec.name}"` : ''}.`,
      remedy,
    );
  });
  return [...new Map(asked).values()];
}

const savedStatusOf = ({ stored }: Match): number | null => (stored.head ?? stored.base)?.settings?.status ?? null;

/** Finds what an entry of `--routes` names. */
export function finderAmong<Item extends { route: string }>(
  items: Item[],
  areFiles: boolean,
): (written: string) => Item[] | undefined {
  const byName = groupBy(items, ({ route }) => namesOf(route, areFiles));
  return (written) =>
    byName.get(withLeadingSlash(withSecretsHidden(written).normalize())) ??
    byName.get(withSecretsHidden(routeIn(written)));
}

/** The route in a full address, or in a path as a shell completes it on any system. */
function routeIn(written: string): string {
  const url = /^https?:\/\//i.test(written) ? URL.parse(written) : null;
  return url
    ? url.pathname + url.search + url.hash
    : withLeadingSlash(written.replaceAll('\\', '/').replace(/^\.\//, ''));
}

/** What `--routes` may call a shot: its route, or for a file any folder above it. */
function namesOf(route: string, isFile: boolean): string[] {
  const name = withLeadingSlash(route.normalize());
  if (!isFile) return [name];
  return [name, ...[...name.matchAll(/\//g)].flatMap(({ index }) => [name.slice(0, index), name.slice(0, index + 1)])];
}

function matchShots(base: StoredSide, head: StoredSide): Match[] {
  if (head.kind === 'image') {
    return head.shots.map((shot) => ({
      route: shot.route,
      variant: null,
      stored: { base: base.shots[0], head: shot },
    }));
  }
  const byHost = [base, head].some((side) => new Set(side.shots.map((shot) => shot.host)).size > 1);
  if ([base, head].every((side) => side.shots.every((shot) => shot.entry))) return matchSavedStates(base, head);
  const matches = new Map<string, Match>();
  for (const side of [base, head]) {
    const names = new Set(side.shots.map((shot) => shot.route));
    for (const shot of side.shots) {
      const identity = identityOf(shot, byHost);
      const key = shotId({ ...identity, route: side.kind === 'folder' ? pairingName(shot.route, names) : shot.route });
      matches.set(key, {
        ...(matches.get(key) ?? identity),
        stored: { ...matches.get(key)?.stored, [side.name]: shot },
      });
    }
  }
  const all = [...matches.values()];
  return head.kind === 'folder' ? all.sort((a, b) => (a.route < b.route ? -1 : 1)) : all;
}

/** Two sets of our own shots. Each state of head's is matched to base's as a state of a live site would be. */
function matchSavedStates(base: StoredSide, head: StoredSide): Match[] {
  const matches = new Map(
    base.shots.map((shot): [StoredShot, Match] => [shot, { ...identityOf(shot, false), stored: { base: shot } }]),
  );
  for (const { shot, part, reference } of placeAmongSaved(head.shots, base.shots)) {
    const { route, variant } = reference ?? shot;
    matches.set(reference ?? shot, { route, part, variant, stored: { base: reference, head: shot } });
  }
  return [...matches.values()];
}

const identityOf = ({ route, part, variant, host }: StoredShot, byHost: boolean): ShotIdentity => ({
  route,
  part: byHost ? [host, part].filter(Boolean).join(' ') : part,
  variant,
});

/** Disks and tools differ on the case of `.png` and on how accents are composed. */
export function pairingName(file: string, siblings: Set<string>): string {
  const plain = file.normalize().replace(/\.png$/i, '.png');
  return plain !== file && siblings.has(plain) ? file : plain;
}
