// Takes each cause to its line in the user's sources.
import { parsePatch } from 'diff';
import { type Match, matcherFor } from '../explain/origin/match.ts';
import { causeId } from '../model/cause-id.ts';
import type { ChangedFile, FilePatch } from '../model/changed-file.ts';
import type { Clues } from '../model/clues.ts';
import { type Finding, findingsIn, mapFindings, type RouteRecord } from '../model/record.ts';
import { orUndefined } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { countOf, firstFew } from '../util/text.ts';
import { matcherOfServedCode } from './from-served-code.ts';
import { changesIn, type ChangesWanted, filesOf, repositoryAt } from './git-changes.ts';
import { pathsIn } from './repository-paths.ts';
import { readServedCode, type ServedSide } from './served-code.ts';

export interface Evidence extends Omit<ChangesWanted, 'onNote'> {
  cwd: string;
  /** Stands in for git, unless it gives null. */
  patches: (() => Promise<FilePatch[] | null>) | undefined;
  served: Record<'base' | 'head', ServedSide>;
}

/** A run with more kinds of finding than this is a redesign, and the first ones say enough. */
const MOST_LOCATED = 2000;

const fromPatch = ({ file, isNew, patch }: FilePatch): ChangedFile => ({
  file,
  isNew,
  hunks: orUndefined(() => parsePatch(patch)[0]?.hunks) ?? [],
});

/** The line of each of the clues, where there is one. The cheapest evidence is tried first. */
async function matchAll(all: Clues[], evidence: Evidence, onNote: (note: string) => void): Promise<(Match | null)[]> {
  const [repository, patches] = await Promise.all([repositoryAt(evidence.cwd), evidence.patches?.()]);
  const changed = patches?.map(fromPatch) ?? (repository ? await changesIn(repository, { ...evidence, onNote }) : []);
  const branch = changed.length > 0 ? matcherFor(changed) : null;
  const matches = all.map((clues) => branch?.find(clues) ?? null);
  if (!matches.includes(null) || evidence.served.head.code.size === 0) return matches;

  const head = await readServedCode(evidence.served.head);
  const base = await readServedCode({ ...evidence.served.base, ...(head.sources.length === 0 && { code: new Set() }) });
  const faults = [...new Set([...head.faults, ...base.faults])].sort();
  if (faults.length > 0) onNote(`Ignored ${countOf(faults.length, 'source map')}: ${firstFew(faults, ', ')}.`);
  if (head.sources.length === 0 && head.files.every(({ maps }) => maps.length === 0)) return matches;

  const names = changed.map(({ file }) => file);
  const pathOf = pathsIn(repository ? await filesOf(repository) : names, repository?.prefix ?? '', names);
  const inServedCode = matcherOfServedCode({ base, head }, branch, pathOf);
  return all.map((clues, at) => matches[at] ?? inServedCode(clues));
}

/** Gives findings their origins. Those that one line accounts for get one id, and so become one cause. */
export async function locateCauses(
  records: RouteRecord[],
  evidence: Evidence,
): Promise<{ records: RouteRecord[]; notes: string[] }> {
  const findings = [...new Set(records.flatMap(findingsIn))];
  const alike = [...groupBy(findings, ({ clues }) => (clues ? [JSON.stringify(clues)] : [])).values()].slice(
    0,
    MOST_LOCATED,
  );
  const notes: string[] = [];
  const matches = await matchAll(
    alike.flatMap(([first]) => first?.clues ?? []),
    evidence,
    (note) => notes.push(note),
  );
  const matchOf = new Map(
    alike.flatMap((group, at) => group.map((finding) => [finding, matches[at] ?? null] as const)),
  );

  // A declaration is one edit on all elements, though on some the values say too little to find its line.
  for (const group of groupBy(findings, ({ id, clues }) => (clues?.edit.kind === 'style' ? [id] : [])).values()) {
    const found = group.flatMap((finding) => matchOf.get(finding) ?? []);
    if (new Set(found.map(({ edit }) => edit)).size === 1)
      for (const finding of group) matchOf.set(finding, found[0] ?? null);
  }

  const located = (finding: Finding): Finding => {
    const match = matchOf.get(finding);
    return match ? { ...finding, id: causeId(match.edit), origin: match.origin } : finding;
  };
  const withOrigins = records.map((record) => mapFindings(record, located));
  return { records: withOrigins, notes };
}
