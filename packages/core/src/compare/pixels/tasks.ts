// The heavy work, which runs alike on the main thread and in a worker.
import { compare, MarkPainter, openPng, readPair, readRaster } from '@difftool/diff';
import type { SideName } from '../../summary.ts';
import { drawDiff } from './diff-image.ts';
import type { PixelJob, PixelResult } from './job.ts';
import { nodePlatform } from './platform.ts';
import { drawOneSide, drawReview } from './review/draw.ts';

export type Task = { name: 'compare'; job: PixelJob } | { name: 'drawAlone'; png: Uint8Array; side: SideName };

export type Outcome<T extends Task> = T extends { name: 'compare' } ? PixelResult : Uint8Array;

export function perform<T extends Task>(task: T): Promise<Outcome<T>> {
  return (task.name === 'compare' ? comparePngs(task.job) : drawAlone(task.png, task.side)) as Promise<Outcome<T>>;
}

async function comparePngs(job: PixelJob): Promise<PixelResult> {
  const pair = await readPair(job.base, job.head, nodePlatform);
  const comparison = compare(pair, job);
  const { diffPixels, totalPixels, differsUnaligned, changes, bands } = comparison;
  const baseSize = { width: pair.base.width, height: pair.base.height };
  const headSize = { width: pair.head.width, height: pair.head.height };
  const differs = changes.length > 0 || baseSize.width !== headSize.width || baseSize.height !== headSize.height;
  let images: PixelResult['images'] = null;
  if (job.draw === 'always' || (job.draw === 'changed' && differs)) {
    const painter = new MarkPainter(comparison);
    const [diff, review] = await Promise.all([drawDiff(comparison, painter), drawReview(comparison, painter)]);
    images = { diff, review };
  }
  const listed = changes.map(({ kind, base, head, pixels, fingerprint }) => ({
    kind,
    base,
    head,
    pixels,
    fingerprint,
  }));
  return { baseSize, headSize, diffPixels, totalPixels, differsUnaligned, changes: listed, bands, images };
}

const drawAlone = async (png: Uint8Array, side: SideName): Promise<Uint8Array> =>
  drawOneSide(await readRaster(openPng(png, side, nodePlatform), nodePlatform), side);
