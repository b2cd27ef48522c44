import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { ungroupCauses } from './conclude/causes.ts';
import { distinctDrift } from './conclude/drift.ts';
import { UserError } from './errors.ts';
import { isFile, isFolder, realPathOf, resolveInside } from './files/paths.ts';
import type { OptionName, Options } from './options/schema.ts';
import { finish } from './output/finish.ts';
import { OutputFolder, type RouteFiles } from './output/folder.ts';
import { readHistory } from './output/history-file.ts';
import { ROUTE_FILES, type RouteFile, routeFilePath, RUN_FILES } from './output/names.ts';
import { InputInTheWay, protectInputs } from './output/protect-inputs.ts';
import { type FinishedRun, readFinishedRun } from './output/read-summary.ts';
import { joinShards } from './plan/shard.ts';
import type { RunHooks } from './progress.ts';
import { reportFiles } from './report/write-reports.ts';
import { Session } from './session.ts';
import type { RouteResult, Summary } from './summary.ts';

type Shard = FinishedRun & NonNullable<Summary['shard']>;

const COPIES_AT_ONCE = 16;

/** Joins the shards of one run into what that run would have written whole. A folder may hold the shards' folders. */
export function mergeWithOptions(folders: string[], given: Options, hooks: RunHooks = {}): Promise<Summary> {
  return Session.run(given, hooks, async (session) => {
    const output = session.closeLater(new OutputFolder(path.resolve(given.cwd, given.out)));
    const labels = folders.flatMap((folder) => shardFoldersIn(folder, output.root, given.cwd));
    protectInputs(
      output,
      labels.map((label) => realPathOf(path.resolve(given.cwd, label))),
      [],
      given,
    );
    try {
      const shards = wholeSet(await Promise.all(labels.map((label) => readFinishedRun(label, given.cwd))));
      const { summary: first, gates } = shards[0]!;
      const options = withGatesOf(gates, given);
      const earlier = await readHistory(first, options);
      const routes = shards.flatMap((shard) => shard.summary.routes.map((route) => ({ route, shard })));
      protectInputs(
        output,
        shards.map((shard) => shard.root),
        routes.flatMap(({ route }) => route.outDir ?? []),
        options,
      );
      output.open(reportFiles(options));
      await session.each(routes, COPIES_AT_ONCE, ({ route, shard }) => copyRouteFiles(route, shard, output));

      const { base, head, provider, threshold, warningThreshold, pixelThreshold, aligned, notes, baseline } = first;
      const drift = distinctDrift(shards.flatMap((shard) => shard.summary.drift));
      const records = joinShards(shards.map(({ summary }) => ungroupCauses(summary.routes, summary.causes)));
      return await finish(
        records,
        { base, head, provider, threshold, warningThreshold, pixelThreshold, aligned, notes, drift, baseline },
        earlier,
        output,
        options,
      );
    } catch (error) {
      if (!(error instanceof InputInTheWay)) output.withdrawSummary();
      throw error;
    }
  });
}

function shardFoldersIn(label: string, out: string, cwd: string): string[] {
  const folder = realPathOf(path.resolve(cwd, label));
  const isRun = (name: string): boolean => isFile(path.join(folder, name, RUN_FILES.summary));
  const inner =
    isFolder(folder) && !isRun('.')
      ? readdirSync(folder).filter((name) => isRun(name) && path.join(folder, name) !== out)
      : [];
  return inner.length > 0 ? inner.map((name) => path.join(label, name)) : [label];
}

/** The shards in order. */
function wholeSet(runs: FinishedRun[]): Shard[] {
  const refuse = (problem: string): never => {
    throw new UserError(problem, 'Merge the output of every shard of one run, each once.');
  };
  const shards = runs.map((run): Shard => ({
    ...run,
    ...(run.summary.shard ?? refuse(`${run.label} is not a shard: it was run without --shard.`)),
  }));
  const first = shards[0] ?? refuse('No shard is named.');
  const byIndex = new Map<number, Shard>();
  for (const shard of shards) {
    if (shard.plan !== first.plan || shard.count !== first.count || shard.summary.provider !== first.summary.provider) {
      refuse(
        `${shard.label} and ${first.label} are shards of different runs: their sides, commit, routes or settings differ.`,
      );
    }
    const twin = byIndex.get(shard.index);
    if (twin) refuse(`Shard ${shard.index}/${shard.count} is repeated: in ${twin.label} and in ${shard.label}.`);
    if (shard.summary.routes.length !== Math.ceil((shard.total - shard.index + 1) / shard.count))
      refuse(`${shard.label} does not hold all of its routes.`);
    byIndex.set(shard.index, shard);
  }
  const inOrder = Array.from({ length: first.count }, (_, position) => byIndex.get(position + 1));
  const missing = inOrder.flatMap((shard, position) => (shard ? [] : [`${position + 1}/${first.count}`]));
  if (missing.length > 0)
    refuse(
      `${missing.length === 1 ? 'Shard' : 'Shards'} ${missing.join(', ')} ${missing.length === 1 ? 'is' : 'are'} missing.`,
    );
  return inOrder.filter((shard) => shard !== undefined);
}

/** The gates that the shards were given hold for the whole, unless `merge` is given its own. */
function withGatesOf(gates: Shard['gates'], options: Options): Options {
  const asksForHistory =
    options.failOnRegression || options.given.has('previous') || options.given.has('persistSummary');
  const inherited = Object.entries(gates).filter(
    ([name, value]) =>
      value !== undefined && !options.given.has(name as OptionName) && !(name === 'noHistory' && asksForHistory),
  );
  return { ...options, ...Object.fromEntries(inherited), shard: undefined };
}

async function copyRouteFiles(
  { outDir, images, sha256 }: RouteResult,
  shard: Shard,
  output: OutputFolder,
): Promise<void> {
  if (outDir === null) return;
  const files: RouteFiles = {};
  const listed = (Object.keys(images) as (keyof typeof images)[]).filter((image) => images[image] !== null);
  const forApproval: RouteFile[] = sha256 ? ['shot', 'snapshot'] : [];
  const folder = resolveInside(shard.root, outDir);
  for (const file of [...listed, ...forApproval]) {
    const source = folder && resolveInside(folder, ROUTE_FILES[file]);
    if (source && isFile(source)) files[file] = await readFile(source);
    else if (!forApproval.includes(file))
      throw new UserError(
        `${shard.label} lacks ${routeFilePath(outDir, file)}.`,
        "Pass on each shard's whole output folder.",
      );
  }
  await output.writeRouteFiles(outDir, files);
}
