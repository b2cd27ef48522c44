import type { PixelJob, PixelResult } from '@difftool/diff/node';
import type { Snapshot } from '@difftool/injected';
import { explainChanges } from '../explain/index.ts';
import type { Finding } from '../model/record.ts';
import { redactSnapshot } from '../model/redact.ts';
import type { Shot } from '../model/shot.ts';
import type { IgnoredArea } from '../model/summary.ts';
import type { UnstableElement } from '../model/unstable.ts';
import { boxesLeftOut, coveredAreas } from './ignored-areas.ts';
import { noiseToIgnore } from './noise.ts';

export interface Measurement {
  pixels: PixelResult;
  ignored: IgnoredArea[];
  /** One list for each of the changes. */
  findings: Finding[][];
}

export interface ShotComparison extends Omit<PixelJob, 'base' | 'head' | 'ignore'> {
  /** Values that no cause may quote. */
  secrets: readonly string[];
  /** `comparePngs`, or the same on another thread. */
  comparePixels: (job: PixelJob) => Promise<PixelResult>;
  /** What differs from load to load on base. It is asked for only when the shots differ. */
  findUnstable: () => Promise<UnstableElement[]>;
}

/** Compares the pixels, leaves out what proves to be noise, and explains the rest. It does no I/O of its own. */
export async function compareShots(base: Shot, head: Shot, comparison: ShotComparison): Promise<Measurement> {
  const { secrets, comparePixels, findUnstable, ...settings } = comparison;
  const compare = (ignored: IgnoredArea[]): Promise<PixelResult> =>
    comparePixels({
      ...settings,
      base: base.png,
      head: head.png,
      ignore: { base: boxesLeftOut(ignored, 'base'), head: boxesLeftOut(ignored, 'head') },
    });
  const covered = coveredAreas(base, head);
  const differ = Buffer.compare(base.png, head.png) !== 0;
  // Snapshots are taken while the pixels are compared, so that the pages are free again sooner.
  const [firstPixels, baseSnapshot, headSnapshot] = await Promise.all([
    compare(covered),
    ...[base, head].map((shot) => snapshotIf(differ, shot)),
  ]);
  if (firstPixels.changes.length === 0 || !baseSnapshot || !headSnapshot)
    return { pixels: firstPixels, ignored: covered, findings: [] };

  const unstable = await findUnstable();
  const noise = unstable.length > 0 ? noiseToIgnore(unstable, baseSnapshot, headSnapshot) : [];
  const ignored = [...covered, ...noise];
  const pixels = noise.length > 0 ? await compare(ignored) : firstPixels;
  const cleared = (snapshot: Snapshot): Snapshot => redactSnapshot(snapshot, secrets);
  return { pixels, ignored, findings: explainChanges(cleared(baseSnapshot), cleared(headSnapshot), pixels, ignored) };
}

async function snapshotIf(isNeeded: boolean, shot: Shot): Promise<Snapshot | null> {
  const snapshot = isNeeded ? await shot.snapshot() : null;
  shot.release();
  return snapshot;
}
