import { sha256 } from '../util/files/hash.ts';
import type { Options } from '../options/schema.ts';
import { plainLabel } from '../model/side-label.ts';
import type { Summary } from '../model/summary.ts';
import type { Pair } from '../model/pair.ts';

/** The options that a shard hands on to `merge`, where gates and history are settled. */
const GATE_OPTIONS = ['maxDiff', 'maxChanges', 'failOn', 'failOnRegression', 'noHistory'] as const;

/** What sways a result without showing in the pairs. Sign-ins are left out: each machine may have its own. */
const SHARED_OPTIONS = [
  'noAlign',
  'sweep',
  'noAutoIgnore',
  'keepOverlays',
  'block',
  'timezone',
  'spa',
  'mount',
  'images',
] as const;

/** Where GitHub, GitLab, Jenkins, Buildkite, CircleCI, Bitbucket, Azure and TeamCity give the commit. */
const COMMIT_VARIABLES = [
  'GITHUB_SHA',
  'CI_COMMIT_SHA',
  'GIT_COMMIT',
  'BUILDKITE_COMMIT',
  'CIRCLE_SHA1',
  'BITBUCKET_COMMIT',
  'BUILD_SOURCEVERSION',
  'BUILD_VCS_NUMBER',
];

/** Pairs are dealt out in turn, so that neighbours, which tend to be alike in size, are spread evenly. */
export const pairsOfShard = <Item>(pairs: Item[], shard: Options['shard']): Item[] =>
  shard ? pairs.filter((_, position) => position % shard.count === shard.index - 1) : pairs;

/** The reverse of `pairsOfShard`, given the shards in order. */
export function joinShards<Item extends { swept?: true }>(shards: Item[][]): Item[] {
  // The shots that a sweep added stay behind the pair that they came from.
  const dealt = shards.map((items) => {
    const turns: Item[][] = [];
    for (const item of items) if (!item.swept || !turns.at(-1)?.push(item)) turns.push([item]);
    return turns;
  });
  return (dealt[0] ?? []).flatMap((_, round) => dealt.flatMap((turns) => turns[round] ?? []));
}

export const ciCommit = ({ env }: Options): string | undefined =>
  COMMIT_VARIABLES.map((name) => env[name]).find(Boolean);

export function describeShard(pairs: Pair[], labels: string[], options: Options): Summary['shard'] {
  if (!options.shard) return undefined;
  const gates = Object.fromEntries(
    GATE_OPTIONS.filter((name) => options.given.has(name)).map((name) => [name, options[name]]),
  );
  const sides = labels.map((label) => plainLabel(label, options.cwd));
  const work = pairs.map((pair) => [pair.route, pair.part, pair.variant, pair.settings, pair.headPath, pair.limits]);
  const { apiKey: _key, endpoint: _endpoint, headers: _headers, ...mql } = options.mql;
  const settings = [mql, ...SHARED_OPTIONS.map((name) => options[name])];
  const plan = sha256(JSON.stringify([sides, ciCommit(options), settings, gates, work]));
  const namesHistory = (options.previous ?? options.persistSummary) !== undefined;
  return { ...options.shard, plan, total: pairs.length, ...(namesHistory && { namesHistory }), gates };
}
