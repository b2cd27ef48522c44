import type { Clues } from './clues.ts';
import type { Change, Defect, Effect, Origin, RouteResult } from './summary.ts';

/** A cause as one pair sees it, before the same one on other routes is merged with it. */
export interface Finding extends Effect {
  /** Equal for the findings that one edit accounts for. */
  id: string;
  origin: Origin | null;
  clues?: Clues;
}

export type RecordedChange = Omit<Change, 'causes'> & { findings: Finding[] };

export type RecordedDefect = Omit<Defect, 'causes'> & { findings: Finding[] };

/** All that is kept of a pair once it is compared: no pixels and no snapshots. */
export type RouteRecord = Omit<RouteResult, 'changes' | 'defects'> & {
  changes: RecordedChange[];
  defects: RecordedDefect[];
};

/** Both changes and defects have findings. */
export const findingsIn = ({ changes, defects }: RouteRecord): Finding[] =>
  [...changes, ...defects].flatMap(({ findings }) => findings);

export const mapFindings = (record: RouteRecord, map: (finding: Finding) => Finding): RouteRecord => ({
  ...record,
  defects: record.defects.map((defect) => ({ ...defect, findings: defect.findings.map(map) })),
  changes: record.changes.map((change) => ({ ...change, findings: change.findings.map(map) })),
});
