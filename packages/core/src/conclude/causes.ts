import { causeId } from '../model/cause-id.ts';
import { enginesAlone } from '../model/engines.ts';
import type { Finding, RecordedChange, RouteRecord } from '../model/record.ts';
import type { Cause, Origin, RouteResult } from '../model/summary.ts';
import { wasCompared } from '../model/verdict.ts';
import { byCodeUnits, Effects } from './effects.ts';

interface Group {
  id: string;
  effects: Effects;
  origin: Origin | null;
  routes: Set<string>;
  /** Of the changes that it is the first cause of. */
  pixels: number;
}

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

function samePixels({ kind, base, head, fingerprint }: RecordedChange): Finding {
  const { width, height } = head ?? base ?? { width: 0, height: 0 };
  const description = `the same ${width}×${height} px area ${kind === 'faint' ? 'changed faintly' : kind}`;
  const unknown = { selector: null, property: null, from: null, to: null, rule: null, origin: null };
  return { id: causeId(fingerprint), type: 'image', description, ...unknown };
}

/** One cause for each edit, however many routes and variants show it; the most widespread first. */
export function groupCauses(records: RouteRecord[]): { routes: RouteResult[]; causes: Cause[] } {
  const recurring = recurringFingerprints(records);
  const groups = new Map<string, Group>();

  function join(finding: Finding, route: string, shot: number): Group {
    const { id, origin } = finding;
    const group = groups.get(id) ?? { id, effects: new Effects(), origin, routes: new Set(), pixels: 0 };
    group.effects.add(finding, shot);
    group.routes.add(route);
    groups.set(id, group);
    return group;
  }

  function idsOf(change: RecordedChange, route: string, shot: number): string[] {
    const isRecurring = change.findings.length === 0 && recurring.has(change.fingerprint);
    const joined = (isRecurring ? [samePixels(change)] : change.findings).map((finding) => join(finding, route, shot));
    if (joined[0]) joined[0].pixels += change.pixels;
    return [...new Set(joined.map(({ id }) => id))];
  }

  const routes = records.map((record, shot) => ({
    ...record,
    defects: record.defects.map(({ kind, selector, description, box, findings, widths }) => {
      const causes = [...new Set(findings.map((finding) => join(finding, record.route, shot).id))];
      return { kind, selector, description, box, causes, ...(widths && { widths }) };
    }),
    changes: record.changes.map((change) => {
      const { kind, base, head, pixels, fingerprint, detail } = change;
      return {
        kind,
        base,
        head,
        pixels,
        causes: idsOf(change, record.route, shot),
        fingerprint,
        ...(detail && { detail }),
      };
    }),
  }));
  const ranked = [...groups.values()].sort(
    (a, b) => b.routes.size - a.routes.size || b.pixels - a.pixels || byCodeUnits(a.id, b.id),
  );
  const compared = records.filter(wasCompared);
  const causes = ranked.map(({ id, effects, origin, routes: names }): Cause => {
    const all = effects.list();
    const engines = enginesAlone(
      all.flatMap(({ shots }) => shots.map((shot) => records[shot]!)),
      compared,
    );
    return {
      id,
      ...effects.inOne(records),
      origin,
      ...(all.length > 1 && { effects: all }),
      routes: [...names],
      ...(engines.length > 0 && { engines }),
    };
  });
  return { routes, causes };
}

function findingsOf(cause: Cause, shot: number): Finding[] {
  // Causes known by their pixels alone are found again from the fingerprints.
  if (cause.selector === null) return [];
  const { type, selector, property, from, to, origin = null } = cause;
  // Version 1.0 numbered the causes of each shard from one.
  const id = cause.origin === undefined ? causeId(type, selector, property, from, to) : cause.id;
  const effects = cause.effects?.filter(({ shots }) => shots.includes(shot)) ?? [cause];
  return effects.map((effect) => ({ ...effect, id, origin }));
}

/** Takes a summary's routes back to records, so that several shards can be grouped as one run. */
export function ungroupCauses(routes: RouteResult[], causes: Cause[]): RouteRecord[] {
  const byId = new Map(causes.map((cause) => [cause.id, cause]));
  return routes.map((route, shot) => {
    const withFindings = <Entry extends { causes: string[] }>({ causes: ids, ...entry }: Entry) => ({
      ...entry,
      findings: ids.flatMap((id) => byId.get(id) ?? []).flatMap((cause) => findingsOf(cause, shot)),
    });
    const defects = (route as Partial<RouteResult>).defects ?? [];
    return { ...route, defects: defects.map(withFindings), changes: route.changes.map(withFindings) };
  });
}
