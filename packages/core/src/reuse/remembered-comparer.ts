import { deserialize, serialize } from 'node:v8';
import type { PixelJob, PixelResult } from '@difftool/diff/node';
import { cacheKeyOf, type ShotCache } from '../store/shot-cache.ts';
import { buildId } from './page-key.ts';

type Compare = (job: PixelJob) => Promise<PixelResult>;

/** Compares one pair's pixels, unless an earlier run has done the same job. Drawing its pictures costs more than all else in a rerun. */
export class RememberedComparer {
  readonly #cache: ShotCache;
  readonly #compare: Compare;
  readonly #fresh: { key: string; job: PixelJob; result: Buffer }[] = [];

  constructor(cache: ShotCache, compare: Compare) {
    this.#cache = cache;
    this.#compare = compare;
  }

  readonly compare: Compare = async (job) => {
    const named = { ...job, base: cacheKeyOf(job.base), head: cacheKeyOf(job.head) };
    const key = cacheKeyOf(JSON.stringify([buildId(), process.versions.v8, named]));
    const known = await this.#cache.resultFor(key);
    if (known) return deserialize(known) as PixelResult;
    const result = await this.#compare(job);
    if (result.images) this.#fresh.push({ key, job, result: serialize(result) });
    return result;
  };

  /** Its pictures show the shots, so a result is kept only where both of those have been. */
  async keep(): Promise<void> {
    for (const { key, job, result } of this.#fresh)
      if (this.#cache.hasShot(job.base) && this.#cache.hasShot(job.head)) await this.#cache.putResult(key, result);
  }
}
