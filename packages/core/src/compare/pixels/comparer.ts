import { availableParallelism } from 'node:os';
import { areaOf, openPng, PngError } from '@difftool/diff';
import { nodePlatform, type PixelJob, type PixelResult } from '@difftool/diff/node';
import { ShotError } from '../../model/shot-error.ts';
import type { SideName, Size } from '../../model/summary.ts';
import type { Task, TaskResult } from './tasks.ts';
import { thisThread, type Thread, workerThread } from './threads.ts';

const MOST_THREADS = 8;
/** A worker must start and warm up, which takes as long as comparing a few pairs. */
const PAIRS_PER_THREAD = 4;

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

export function createPixelComparer(workload: Workload): PixelComparer {
  const threads = threadsFor(workload);
  const run = async <T extends Task>(task: T): Promise<TaskResult<T>> => {
    const idlest = threads.reduce((best, thread) => (thread.load < best.load ? thread : best));
    return idlest.run(task).catch(asShotError);
  };
  return {
    async compare(job) {
      const needsNoPixels = job.draw !== 'always' && Buffer.compare(job.base, job.head) === 0;
      return needsNoPixels ? unchanged(job) : run({ name: 'compare', job });
    },
    drawAlone: (png, side, callouts) => run({ name: 'drawAlone', png, side, callouts }),
    async close() {
      await Promise.all(threads.map((thread) => thread.close()));
    },
  };
}

function threadsFor({ keepMainThreadFree, pairs }: Workload): Thread[] {
  // A browser needs most of the cores for itself.
  const cores = availableParallelism() / (keepMainThreadFree ? 2 : 1);
  const count = Math.max(1, Math.floor(Math.min(MOST_THREADS, cores, pairs / PAIRS_PER_THREAD)));
  return Array.from({ length: count }, (_, index) => (index > 0 || keepMainThreadFree ? workerThread() : thisThread()));
}

function unchanged(job: PixelJob): PixelResult {
  const size = readPngSize(job.base, 'base', job.isBaseVerified);
  return {
    baseSize: size,
    headSize: size,
    diffPixels: 0,
    flatPixels: 0,
    totalPixels: areaOf(size),
    differsUnaligned: false,
    changes: [],
    bands: [{ baseY: 0, headY: 0, height: size.height }],
    images: null,
  };
}

/** What a comparer needs to know to choose between this thread and workers. */
export interface Workload {
  /** Set while this thread has other work that must not wait, such as driving a browser. */
  keepMainThreadFree: boolean;
  pairs: number;
}

export interface PixelComparer {
  /** Rejects with a `ShotError` of code `unreadable` that names the side. */
  compare(job: PixelJob): Promise<PixelResult>;
  /** A review.png for a route that has only this side's shot. Rejects as `compare` does. */
  drawAlone(png: Uint8Array, side: SideName, callouts?: PixelJob['callouts']): Promise<Uint8Array>;
  close(): Promise<void>;
}
