// Short names for what a run shows, so that a later run can tell whether it shows anything new.
import { identityParts, isQuiet, type RouteResult, sha256, type Summary } from '@difftool/core/internal';
import { isKnownByShot } from './shot-hashes.ts';

export const DIGEST_LENGTH = 8;

// Two such lists must fit in a comment and leave most of the room to the result.
const MOST_DIGESTS = 1200;

const digest = (...parts: unknown[]): string =>
  Buffer.from(sha256(JSON.stringify(parts)), 'hex')
    .toString('base64')
    .slice(0, DIGEST_LENGTH);

/** A change is known by its route and its pixels, not by its place. The same change once more is a new one. */
function digestsOfChanges(result: RouteResult): string[] {
  const where = identityParts(result);
  if (isKnownByShot(result)) return [digest(where, result.status, result.baseSize, result.sha256?.head)];
  if (result.changes.length === 0) return [digest(where, result.status, result.baseSize, result.headSize)];
  const seen = new Map<string, number>();
  return result.changes.map(({ kind, fingerprint }) => {
    seen.set(fingerprint, (seen.get(fingerprint) ?? 0) + 1);
    return digest(where, kind, fingerprint, seen.get(fingerprint));
  });
}

/** The same pixels can be harmless in one place and a defect in another, so a defect has to be accepted as itself. */
const digestsOfDefects = (result: RouteResult): string[] =>
  result.defects.map(({ kind, selector, description, widths }) =>
    digest(identityParts(result), kind, selector, description, widths),
  );

const digestOfAll = (digests: string[]): string => digest(digests.toSorted());

const changesByRoute = ({ routes }: Summary): string[][] =>
  routes
    .filter((route) => route.status !== 'error' && !isQuiet(route))
    .map((route) => [...digestsOfChanges(route), ...digestsOfDefects(route)]);

/** One digest for each change; where those are too many, for each route; or else one for the run. */
export function digestsOf(summary: Summary): string[] {
  const routes = changesByRoute(summary);
  const levels = [routes.flat(), routes.map(digestOfAll)];
  return levels.find((digests) => digests.length <= MOST_DIGESTS) ?? [digestOfAll(routes.flat())];
}

/** Whether the run has changes, and all of them are among `digests`. */
export function showsOnly(summary: Summary, digests: string[]): boolean {
  const known = new Set(digests);
  const routes = changesByRoute(summary);
  const isKnown = (changes: string[]): boolean =>
    known.has(digestOfAll(changes)) || changes.every((change) => known.has(change));
  return routes.length > 0 && (routes.every(isKnown) || isKnown(routes.flat()));
}
