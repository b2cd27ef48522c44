// Keeps remembered shots from one job to the next, in the repository's Actions cache.
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { context } from '@actions/github';
import { messageOf, type Options, type RunHooks } from '@difftool/core/internal';
import { isFromFork, isPrivileged, payload } from './github/event.ts';
import type { Target } from './github/target.ts';
import { input } from './inputs.ts';
import { info } from './log.ts';
import { newTemporaryFolder, temporaryFolder } from './options.ts';

type Run<Result> = (options: Options, shotFolder?: RunHooks['shotFolder']) => Promise<Result>;

/**
 * Whether the pages may be a fork's. Only a pull request's own event says that they are not. Under most others, the cache
 * that a job writes is the default branch's, which every job reads.
 */
const mayBeFromFork = ({ pullNumber }: Target): boolean =>
  isFromFork() || isPrivileged(context.eventName) || pullNumber !== (payload.pull_request?.number ?? null);

/** Steps that check different things keep different caches. */
function keyPrefixFor({ shard }: Options): string {
  const step = [context.workflow, context.job, input('comment-marker'), input('working-directory'), shard];
  const digest = createHash('sha256').update(JSON.stringify(step)).digest('hex').slice(0, 16);
  return `difftool-shots-${process.platform}-${process.arch}-${digest}-`;
}

/** Runs a check with the shots of earlier jobs. `mayShare` is false for one whose pictures are not to be published. */
export async function withJobCache<Result>(
  options: Options,
  { target, mayShare }: { target: Target; mayShare: boolean },
  run: Run<Result>,
): Promise<Result> {
  // A self-hosted runner's own cache folder outlives the job too.
  if (mayBeFromFork(target)) return run({ ...options, cacheDir: newTemporaryFolder('cache-') });
  if (options.cacheDir !== undefined || !mayShare) return run(options);

  const prefix = keyPrefixFor(options);
  // An entry is found again only for the same path.
  const folder = path.join(temporaryFolder(), 'shots');
  const listing = (): string => readdirSync(folder).join();
  let restored: { service: typeof import('@actions/cache'); listing: string } | undefined;
  const result = await run(options, async () => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const service = await import('@actions/cache');
    if (!service.isFeatureAvailable()) return folder;
    await service.restoreCache([folder], prefix, [prefix]);
    restored = { service, listing: listing() };
    return folder;
  });
  if (restored && restored.listing !== listing()) {
    // An entry cannot be replaced. The newest with the prefix is the one that is restored.
    await restored.service
      .saveCache([folder], prefix + randomUUID())
      .catch((error: unknown) => info(`The shots were not kept for later jobs: ${messageOf(error)}`));
  }
  return result;
}
