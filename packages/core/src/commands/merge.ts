import { readFile } from 'node:fs/promises';
import { ungroupCauses } from '../conclude/causes.ts';
import type { RunFacts } from '../conclude/conclude.ts';
import { distinctDrift } from '../conclude/drift.ts';
import { joinTestFacts, oneForEachReference } from '../conclude/tests.ts';
import { UserError } from '../util/errors.ts';
import { isFile, resolveInside } from '../util/files/paths.ts';
import type { OptionsContext } from '../options/resolve.ts';
import type { OptionName, Options } from '../options/schema.ts';
import { reportFiles } from '../store/output/destinations.ts';
import { finish } from './finish.ts';
import type { OutputFolder, RouteFiles } from '../store/output/folder.ts';
import { readHistory } from '../store/output/history-file.ts';
import { ROUTE_FILES, type RouteFile, routeFilePath } from '../store/output/names.ts';
import { protectInputs } from '../store/output/protect-inputs.ts';
import { readShards, type Shard, shardFoldersIn } from '../store/output/read-shards.ts';
import { resolveOrWithdraw, withOutputFolder } from './with-output.ts';
import { joinShards } from '../plan/shard.ts';
import type { RunHooks } from '../model/progress.ts';
import { Session } from './session.ts';
import type { RouteResult, Summary } from '../model/summary.ts';

const COPIES_AT_ONCE = 16;

const shardLabels = (folders: string[], options: Options): string[] =>
  folders.flatMap((folder) => shardFoldersIn(folder, options));

export const optionsForMerge = (folders: string[], input: object, context: OptionsContext): Promise<Options> =>
  resolveOrWithdraw(input, { ...context, signsIn: false }, (options) => shardLabels(folders, options));

/** Joins the shards of one run into what that run would have written whole. A folder may hold the shards' folders. */
export function mergeWithOptions(folders: string[], given: Options, hooks: RunHooks = {}): Promise<Summary> {
  return Session.run(given, hooks, (session) => {
    const labels = shardLabels(folders, given);
    return withOutputFolder(session, labels, async (output) => {
      const shards = await readShards(labels, given.cwd);
      const options = withGatesOf(shards[0]!.gates, given);
      requireNamedHistory(shards, options);
      const facts = factsOf(shards);
      const earlier = await readHistory(facts, options);
      const all = shards.flatMap((shard) => shard.summary.routes.map((route) => ({ route, shard })));
      const routes = facts.tests ? oneForEachReference(all, ({ route }) => route) : all;
      const roots = shards.map((shard) => shard.root);
      const routeFolders = routes.flatMap(({ route }) => route.outDir ?? []);
      protectInputs(output, roots, routeFolders, options);
      output.open(reportFiles(options));
      await session.each(routes, COPIES_AT_ONCE, ({ route, shard }) => copyRouteFiles(route, shard, output));

      const byShard = shards.map(({ summary }) => ungroupCauses(summary.routes, summary.causes));
      const records = facts.tests ? oneForEachReference(byShard.flat(), (record) => record) : joinShards(byShard);
      return finish(records, facts, earlier, output, options);
    });
  });
}

function factsOf(shards: Shard[]): RunFacts {
  // A shard of tests that took no shot cannot know where the references are.
  const { summary } = shards.find((shard) => shard.summary.routes.length > 0) ?? shards[0]!;
  const { base, head, provider, threshold, warningThreshold, pixelThreshold, aligned, hidden, notes, baseline } =
    summary;
  const drift = distinctDrift(shards.flatMap((shard) => shard.summary.drift));
  const method = { provider, threshold, warningThreshold, pixelThreshold, aligned, ...(hidden && { hidden }) };
  const facts = { base, head, ...method, notes, drift, baseline };
  if (!summary.tests) return facts;
  return { ...facts, notes: [], tests: joinTestFacts(shards.flatMap((shard) => shard.summary.tests ?? [])) };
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

/** The path is not taken over: a shard may come from another machine, or from a stranger's pull request. */
function requireNamedHistory(shards: Shard[], { failOnRegression, previous, persistSummary }: Options): void {
  if (!failOnRegression || (previous ?? persistSummary) || !shards.some((shard) => shard.namesHistory)) return;
  throw new UserError(
    'The shards were given a history file for --fail-on-regression, but only merge reads one.',
    'Give --previous or --persist-summary to merge.',
  );
}

async function copyRouteFiles(
  { outDir, images, sha256 }: RouteResult,
  shard: Shard,
  output: OutputFolder,
): Promise<void> {
  if (outDir === null) return;
  const files: RouteFiles = {};
  const listed = (Object.keys(images) as (keyof typeof images)[]).filter((image) => images[image] !== null);
  const forApproval: RouteFile[] = sha256 ? ['shot', 'snapshot', 'original'] : [];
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
