import type { PixelResult } from '../compare/pixels/job.ts';
import type { Finding } from '../compare/record.ts';
import type { IgnoredArea } from '../summary.ts';
import type { Snapshot } from './snapshot.ts';

/** The causes of each change, the root cause first. A change that nothing in the snapshots accounts for gets none. */
export function explainChanges(
  _base: Snapshot,
  _head: Snapshot,
  pixels: Pick<PixelResult, 'changes' | 'bands'>,
  _ignored: IgnoredArea[],
): Finding[][] {
  return pixels.changes.map(() => []);
}
