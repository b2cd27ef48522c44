// Finds the output folders of a run's shards, and checks that they are all there.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Summary } from '../../model/summary.ts';
import { UserError } from '../../util/errors.ts';
import { isFile, isFolder, realPathOf } from '../../util/files/paths.ts';
import { RUN_FILES } from './names.ts';
import { type FinishedRun, readFinishedRun } from './read-summary.ts';
import type { OutputSettings } from './settings.ts';

export type Shard = FinishedRun & NonNullable<Summary['shard']>;

/** The runs in a folder, but for the one in `--out`; or else the folder itself. */
export function shardFoldersIn(label: string, { cwd, out }: OutputSettings): string[] {
  const [folder = '', output] = [label, out].map((written) => realPathOf(path.resolve(cwd, written)));
  const isRun = (name: string): boolean => isFile(path.join(folder, name, RUN_FILES.summary));
  if (!isFolder(folder) || isRun('.')) return [label];
  const inner = readdirSync(folder).filter((name) => isRun(name) && path.join(folder, name) !== output);
  return inner.length > 0 ? inner.map((name) => path.join(label, name)) : [label];
}

function refuse(problem: string): never {
  throw new UserError(problem, 'Merge the output of every shard of one run, each once.');
}

/** The shards in order. */
export async function readShards(labels: string[], cwd: string): Promise<Shard[]> {
  const byIndex = new Map<number, Shard>();
  let first: Shard | undefined;
  for (const label of labels) {
    const shard = await readShard(label, cwd);
    first ??= shard;
    if (!areOfOneRun(shard, first)) {
      refuse(
        `${label} and ${first.label} are shards of different runs: their sides, commit, routes or settings differ.`,
      );
    }
    const twin = byIndex.get(shard.index);
    if (twin) refuse(`Shard ${shard.index}/${shard.count} is repeated: in ${twin.label} and in ${label}.`);
    byIndex.set(shard.index, shard);
  }
  const { count } = first ?? refuse('No shard is named.');
  const indexes = Array.from({ length: count }, (_, position) => position + 1);
  const missing = indexes.filter((index) => !byIndex.has(index)).map((index) => `${index}/${count}`);
  if (missing.length === 1) refuse(`Shard ${missing[0]} is missing.`);
  if (missing.length > 1) refuse(`Shards ${missing.join(', ')} are missing.`);
  const shards = indexes.flatMap((index) => byIndex.get(index) ?? []);
  refuseOtherInputs(shards);
  return shards;
}

/** Only what every shard could record is compared: one that wrote to the baseline has no digest of it. */
function refuseOtherInputs([first, ...others]: Shard[]): void {
  for (const [name, digest] of Object.entries(first?.digests ?? {})) {
    const other =
      others.every((shard) => shard.digests?.[name]) && others.find((shard) => shard.digests?.[name] !== digest);
    if (!other) continue;
    throw new UserError(
      `${other.label} and ${first?.label} are shards of different runs: ${name} changed between them.`,
      'Run every shard again. If they are of one run all the same, give each the same GIT_COMMIT in its environment.',
    );
  }
}

async function readShard(label: string, cwd: string): Promise<Shard> {
  const run = await readFinishedRun(label, cwd);
  const { tests, routes } = run.summary;
  // A run of tests is its own only shard, which is how the Action takes it in.
  const whole = tests && { index: 1, count: 1, plan: '', total: routes.length, gates: {} };
  const shard = run.summary.shard ?? whole ?? refuse(`${label} is not a shard: it was run without --shard.`);
  const dealt = tests ? shard.total : Math.ceil((shard.total - shard.index + 1) / shard.count);
  if (routes.filter(({ swept }) => !swept).length !== dealt) refuse(`${label} does not hold all of its routes.`);
  return { ...run, ...shard };
}

const areOfOneRun = (a: Shard, b: Shard): boolean =>
  a.plan === b.plan && a.count === b.count && a.summary.provider === b.summary.provider;
