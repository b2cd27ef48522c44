import { context } from '@actions/github';
import { type Options, sha256 } from '@difftool/core/internal';
import { input, inputFields } from '../inputs.ts';

/** Keeps the files of one comment apart from another's. Empty for the default marker. */
function markerParts(): string[] {
  const marker = input('comment-marker');
  return marker === inputFields['comment-marker'].parse(undefined) ? [] : [`marker-${sha256(marker).slice(0, 12)}`];
}

export const pullPrefix = (pullNumber: number): `${string}/` =>
  `${context.repo.owner}/${context.repo.repo}/pr-${pullNumber}/`;

export const runPrefix = (pullNumber: number, sha: string): `${string}/` =>
  `${pullPrefix(pullNumber)}${[sha, ...markerParts()].join('/')}/`;

export const artifactName = (shard: Options['shard']): string =>
  ['difftool', ...(shard ? ['shard'] : []), ...markerParts(), ...(shard ? [shard.index, 'of', shard.count] : [])].join(
    '-',
  );
