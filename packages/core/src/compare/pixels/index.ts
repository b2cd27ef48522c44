import { availableParallelism } from 'node:os';
import { areaOf, openPng, PngError, type Raster, readRaster } from '@difftool/diff';
import { ShotError } from '../../errors.ts';
import type { SideName, Size } from '../../summary.ts';
import type { PixelComparer, PixelJob, PixelResult, Workload } from './job.ts';
import { type Lane, thisThread, workerThread } from './lanes.ts';
import { nodePlatform } from './platform.ts';
import type { Outcome, Task } from './tasks.ts';

const MOST_THREADS = 8;
/** A worker must start and warm up, which takes as long as comparing a few pairs. */
const PAIRS_PER_THREAD = 4;

const BATCH_HEAP_GROWTH = 500;

/**
 * V8 counts a pair's arrays against a small heap, so it would run a full collection for every pair and drop compiled
 * code each time. 0 gives the choice back to V8.
 */
async function letHeapsGrow(percent: number): Promise<void> {
  (await import('node:v8')).setFlagsFromString(`--heap-growing-percent=${percent}`);
}

function asShotError(error: unknown): never {
  throw error instanceof PngError ? new ShotError(error.side, 'unreadable', error.message, { cause: error }) : error;
}

/** Checks a file's structure and checksums, without inflating it. */
export function readPngSize(png: Uint8Array, side: SideName, isVerified = false): Size {
  try {
    const { width, height } = openPng(png, side, isVerified ? { ...nodePlatform, crc32: undefined } : nodePlatform);
    return { width, height };
  } catch (error) {
    return asShotError(error);
  }
}

/** False for a file that cannot be read: comparing it says what is wrong. */
export async function isOneColour(png: Uint8Array): Promise<boolean> {
  const differsFromFirst = (raster: Raster, y: number): boolean =>
    raster.ids.subarray(y * raster.columns, (y + 1) * raster.columns).some((id, column) => id !== raster.ids[column]);
  try {
    const raster = await readRaster(openPng(png, 'head', nodePlatform), nodePlatform, { isEnough: differsFromFirst });
    const top = new Int32Array(raster.rgba({ x: 0, y: 0, width: raster.width, height: 1 }).buffer);
    return (
      top.every((pixel) => pixel === top[0]) && raster.ids.every((id, at) => id === raster.ids[at % raster.columns])
    );
  } catch (error) {
    if (error instanceof PngError) return false;
    throw error;
  }
}

export function createPixelComparer(workload: Workload): PixelComparer {
  const lanes = lanesFor(workload);
  const isBatch = lanes.length > 1 && !workload.keepMainThreadFree;
  let finished = 0;
  const run = async <T extends Task>(task: T): Promise<Outcome<T>> => {
    const idlest = lanes.reduce((best, lane) => (lane.load < best.load ? lane : best));
    const outcome = await idlest.run(task).catch(asShotError);
    // Not sooner: a worker that starts under other flags cannot use Node's precompiled code.
    if (++finished === lanes.length && isBatch) await letHeapsGrow(BATCH_HEAP_GROWTH);
    return outcome;
  };
  return {
    async compare(job) {
      const needsNoPixels = job.draw !== 'always' && Buffer.compare(job.base, job.head) === 0;
      return needsNoPixels ? unchanged(job) : run({ name: 'compare', job });
    },
    drawAlone: (png, side) => run({ name: 'drawAlone', png, side }),
    async close() {
      await Promise.all(lanes.map((lane) => lane.close()));
      if (finished >= lanes.length && isBatch) await letHeapsGrow(0);
    },
  };
}

function lanesFor({ keepMainThreadFree, pairs }: Workload): Lane[] {
  // A browser needs most of the cores for itself.
  const cores = availableParallelism() / (keepMainThreadFree ? 2 : 1);
  const threads = Math.max(1, Math.floor(Math.min(MOST_THREADS, cores, pairs / PAIRS_PER_THREAD)));
  return Array.from({ length: threads }, (_, index) =>
    index > 0 || keepMainThreadFree ? workerThread() : thisThread(),
  );
}

function unchanged(job: PixelJob): PixelResult {
  const size = readPngSize(job.base, 'base', job.isBaseVerified);
  return {
    baseSize: size,
    headSize: size,
    diffPixels: 0,
    totalPixels: areaOf(size),
    differsUnaligned: false,
    changes: [],
    bands: [{ baseY: 0, headY: 0, height: size.height }],
    images: null,
  };
}
