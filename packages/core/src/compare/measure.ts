import type { Shot } from '../capture/shot.ts';
import type { Snapshot } from '../explain/snapshot.ts';
import type { Pair } from '../plan/pair.ts';
import type { IgnoredArea, SideName } from '../summary.ts';
import type { PairContext } from './context.ts';
import { boxesLeftOut, coveredAreas } from './ignored-areas.ts';
import type { Look } from './look.ts';
import type { PixelJob, PixelResult } from './pixels/job.ts';
import type { Finding } from './record.ts';
import { redactSnapshot } from './redact.ts';

export interface Measurement {
  pixels: PixelResult;
  ignored: IgnoredArea[];
  /** One list for each of the changes. */
  findings: Finding[][];
}

/** Compares the pixels, leaves out what proves to be noise, and explains the rest. */
export async function measure(
  pair: Pair,
  baseLook: Look,
  shots: Record<SideName, Shot>,
  draw: PixelJob['draw'],
  context: PairContext,
): Promise<Measurement> {
  const { base, head } = shots;
  const compare = (ignored: IgnoredArea[]): Promise<PixelResult> =>
    context.comparer.compare({
      base: base.png,
      head: head.png,
      isBaseVerified: pair.stored.base?.entry !== undefined,
      pixelThreshold: pair.limits.pixelThreshold,
      threshold: pair.limits.threshold,
      align: !context.options.noAlign,
      ignore: { base: boxesLeftOut(ignored, 'base'), head: boxesLeftOut(ignored, 'head') },
      draw,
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

  const noise = await findNoise(pair, baseLook, baseSnapshot, headSnapshot, context);
  const ignored = [...covered, ...noise];
  const pixels = noise.length > 0 ? await compare(ignored) : firstPixels;
  const cleared = (snapshot: Snapshot): Snapshot => redactSnapshot(snapshot, context.options.secrets);
  const { explainChanges } = await import('../explain/index.ts');
  return { pixels, ignored, findings: explainChanges(cleared(baseSnapshot), cleared(headSnapshot), pixels, ignored) };
}

async function snapshotIf(isNeeded: boolean, shot: Shot): Promise<Snapshot | null> {
  const snapshot = isNeeded ? await shot.snapshot() : null;
  shot.release();
  return snapshot;
}

async function findNoise(
  pair: Pair,
  baseLook: Look,
  base: Snapshot,
  head: Snapshot,
  { options, sides, provider, comparer }: PairContext,
): Promise<IgnoredArea[]> {
  if (options.noAutoIgnore) return [];
  const unstable =
    sides.base.kind === 'live'
      ? await (await import('./reload.ts')).unstableOnReload(sides.base, pair, baseLook, provider!, comparer)
      : (pair.stored.base?.entry?.unstable ?? []);
  return unstable.length > 0 ? (await import('./noise.ts')).noiseToIgnore(unstable, base, head) : [];
}
