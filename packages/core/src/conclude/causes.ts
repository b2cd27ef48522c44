import type { Finding, RecordedChange, RouteRecord } from '../model/record.ts';
import { identityOf } from '../model/cause-identity.ts';
import type { Cause, RouteResult } from '../model/summary.ts';

interface Group {
  identity: string;
  finding: Finding;
  routes: Set<string>;
  /** Of the changes that it is the first cause of. */
  pixels: number;
  id: string;
}

const byCodeUnits = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Decides whose words a group uses. The least of all is the least of each shard's least, so merging changes nothing. */
const wordingOf = ({ description, from, rule }: Finding): string => JSON.stringify([description, from, rule?.source]);

/** The fingerprints of unexplained changes that are on two routes or more. */
function recurringFingerprints(records: RouteRecord[]): Set<string> {
  const firstRoute = new Map<string, string>();
  const recurring = new Set<string>();
  for (const { route, changes } of records) {
    for (const { findings, fingerprint } of changes) {
      if (findings.length > 0) continue;
      if (!firstRoute.has(fingerprint)) firstRoute.set(fingerprint, route);
      else if (firstRoute.get(fingerprint) !== route) recurring.add(fingerprint);
    }
  }
  return recurring;
}

function samePixels({ kind, base, head }: RecordedChange): Finding {
  const { width, height } = head ?? base ?? { width: 0, height: 0 };
  const description = `the same ${width}×${height} px area ${kind === 'faint' ? 'changed faintly' : kind}`;
  return { type: 'image', selector: null, property: null, from: null, to: null, rule: null, description };
}

/** One cause for each edit, however many routes and variants show it; the most widespread first. */
export function groupCauses(records: RouteRecord[]): { routes: RouteResult[]; causes: Cause[] } {
  const recurring = recurringFingerprints(records);
  const groups = new Map<string, Group>();

  function join(identity: string, finding: Finding, route: string): Group {
    const group = groups.get(identity) ?? { identity, finding, routes: new Set(), pixels: 0, id: '' };
    if (wordingOf(finding) < wordingOf(group.finding)) group.finding = finding;
    group.routes.add(route);
    groups.set(identity, group);
    return group;
  }

  function groupsOf(change: RecordedChange, route: string): Group[] {
    const joined = change.findings.map((finding) => join(identityOf(finding), finding, route));
    if (joined.length === 0 && recurring.has(change.fingerprint)) {
      joined.push(join(change.fingerprint, samePixels(change), route));
    }
    if (joined[0]) joined[0].pixels += change.pixels;
    return [...new Set(joined)];
  }

  const membership = records.map(({ route, changes }) => changes.map((change) => groupsOf(change, route)));
  const ranked = [...groups.values()].sort(
    (a, b) => b.routes.size - a.routes.size || b.pixels - a.pixels || byCodeUnits(a.identity, b.identity),
  );
  for (const [rank, group] of ranked.entries()) group.id = `c${rank + 1}`;

  return {
    routes: records.map((record, at) => ({
      ...record,
      changes: record.changes.map(({ kind, base, head, pixels, fingerprint }, nth) => {
        const causes = membership[at]?.[nth]?.map((group) => group.id) ?? [];
        return { kind, base, head, pixels, causes, fingerprint };
      }),
    })),
    causes: ranked.map(({ id, finding, routes }) => ({ id, ...finding, routes: [...routes] })),
  };
}

/** Takes a summary's routes back to records, so that several shards can be grouped as one run. */
export function ungroupCauses(routes: RouteResult[], causes: Cause[]): RouteRecord[] {
  // Causes known by their pixels alone are found again from the fingerprints.
  const findings = new Map(
    causes.filter((cause) => cause.selector !== null).map(({ id, routes: _routes, ...finding }) => [id, finding]),
  );
  return routes.map((route) => ({
    ...route,
    changes: route.changes.map(({ causes: ids, ...change }) => ({
      ...change,
      findings: ids.flatMap((id) => findings.get(id) ?? []),
    })),
  }));
}
