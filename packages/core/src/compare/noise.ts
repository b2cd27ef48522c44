import type { Shot } from '../capture/shot.ts';
import type { Rect, Snapshot } from '../explain/snapshot.ts';
import type { IgnoredArea } from '../summary.ts';
import type { PixelComparer } from './pixels/job.ts';

/** An element that differs between two loads of one page. Plain JSON; it means something only with the first's snapshot. */
export interface UnstableElement {
  node: number;
  other: Rect;
  textOnly: boolean;
  keeps: [start: number, end: number];
}

export function findUnstable(
  _first: Shot,
  _second: Shot,
  _comparer: PixelComparer,
  _pixelThreshold: number,
): Promise<UnstableElement[]> {
  return Promise.resolve([]);
}

export function noiseToIgnore(_unstable: UnstableElement[], _base: Snapshot, _head: Snapshot): IgnoredArea[] {
  return [];
}
