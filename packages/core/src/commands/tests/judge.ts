// When a shot fails its test.
import { DEFECT_KINDS, type DefectKind } from '../../model/defects.ts';
import type { Pair } from '../../model/pair.ts';
import type { RouteRecord } from '../../model/record.ts';

export interface TestSettings {
  /** Without one, any visible change fails. */
  threshold?: number;
  pixelThreshold: number;
  align: boolean;
  /** Kinds of defect that do not fail it by themselves. */
  allow?: DefectKind[];
}

/** A test has no use for warnings, so both limits are one. */
export const limitsOfTest = ({ threshold = 0, pixelThreshold, allow = [] }: TestSettings): Pair['limits'] => ({
  threshold,
  warningThreshold: threshold,
  pixelThreshold,
  defects: 'fail',
  defectKinds: DEFECT_KINDS.filter((kind) => !allow.includes(kind)),
});

/** The record with the verdict of its test. Faint changes count too, though `diffPixels` leaves them out. */
export function judged(record: RouteRecord, { threshold = 0 }: TestSettings): RouteRecord {
  const faint = record.changes.reduce((sum, { kind, pixels }) => sum + (kind === 'faint' ? pixels : 0), 0);
  const differs =
    threshold === 0 ? record.status !== 'unchanged' : (record.diffPixels + faint) / record.totalPixels > threshold;
  return differs ? { ...record, verdict: 'fail', passed: false } : record;
}
