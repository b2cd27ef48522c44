// The output folder of a run of tests, as a comparison would have written it.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { RunFacts } from '../../conclude/conclude.ts';
import { oneForEachReference } from '../../conclude/tests.ts';
import type { RouteRecord } from '../../model/record.ts';
import type { Summary } from '../../model/summary.ts';
import type { Options } from '../../options/schema.ts';
import { locateCauses } from '../../origins/locate.ts';
import { ciCommit } from '../../plan/shard.ts';
import { reportFiles } from '../../store/output/destinations.ts';
import type { OutputFolder, RouteFiles } from '../../store/output/folder.ts';
import { readHistory } from '../../store/output/history-file.ts';
import { type RouteFile, routeFilePath } from '../../store/output/names.ts';
import { protectInputs } from '../../store/output/protect-inputs.ts';
import { nameFor } from '../../store/shot-names.ts';
import { sha256 } from '../../util/files/hash.ts';
import { isFile } from '../../util/files/paths.ts';
import { finish } from '../finish.ts';
import { Session } from '../session.ts';
import { withOutputFolder } from '../with-output.ts';
import { FACTS_OF_TESTS } from './explain-failure.ts';

export interface TestShot {
  /** Its route is its reference's path within `root`. */
  record: RouteRecord;
  /** Where the runner keeps its pictures. */
  files: Partial<Record<RouteFile, string>>;
}

export interface TestRun {
  /** The folder that holds every reference. */
  root: string;
  shots: TestShot[];
  tests: NonNullable<Summary['tests']>;
  /** `suite` is equal for the shards of one run. */
  shard: { index: number; count: number; suite: string } | null;
}

const COPIES_AT_ONCE = 16;

export function writeTestRun(run: TestRun, options: Options): Promise<Summary> {
  return Session.run(options, {}, (session) =>
    withOutputFolder(session, [], async (output) => {
      const shots = oneForEachReference(run.shots, ({ record }) => record);
      const facts = factsOf({ ...run, shots }, options);
      const earlier = await readHistory(facts, options);
      const withFiles = shots.filter(({ files }) => Object.keys(files).length > 0);
      protectInputs(output, [], withFiles.map(folderOf), options);
      output.open(reportFiles(options));
      const copied = await session.each(shots, COPIES_AT_ONCE, (shot) => withFilesCopied(shot, output));
      const { records, notes } = await withOrigins(copied, options);
      return finish(records, { ...facts, notes }, earlier, output, options);
    }),
  );
}

function factsOf({ root, shots, tests, shard }: TestRun, options: Options): RunFacts {
  const baseline = `shots:${path.relative(options.cwd, root).replaceAll(path.sep, '/') || '.'}`;
  if (!shard) return { ...FACTS_OF_TESTS, baseline, tests };
  const { index, count, suite } = shard;
  const plan = sha256(JSON.stringify([suite, ciCommit(options)]));
  return { ...FACTS_OF_TESTS, baseline, tests, shard: { index, count, plan, total: shots.length, gates: {} } };
}

/** With a hash, since a shard does not know which names the others take. */
const folderOf = ({ record }: TestShot): string => nameFor({ route: record.route, variant: null }, [], () => true);

async function withFilesCopied(shot: TestShot, output: OutputFolder): Promise<RouteRecord> {
  const files: RouteFiles = {};
  // Playwright can be told to delete a test's files when it ends.
  for (const [name, file] of Object.entries(shot.files))
    if (isFile(file)) files[name as RouteFile] = await readFile(file);
  if (Object.keys(files).length === 0) return shot.record;
  const outDir = folderOf(shot);
  await output.writeRouteFiles(outDir, files);
  const pathOf = (image: RouteFile): string | null => (files[image] ? routeFilePath(outDir, image) : null);
  const images = { base: pathOf('base'), head: pathOf('head'), diff: pathOf('diff'), review: pathOf('review') };
  return { ...shot.record, outDir, images };
}

/** The servers of the tests are gone, so git is all the evidence there is. */
async function withOrigins(records: RouteRecord[], { cwd, env, out }: Options): ReturnType<typeof locateCauses> {
  if (records.every(({ changes }) => changes.every(({ findings }) => findings.length === 0)))
    return { records, notes: [] };
  const unserved = { code: new Set<string>(), fetch: () => Promise.reject(new Error('The server is gone.')) };
  const served = { base: unserved, head: unserved };
  return locateCauses(records, {
    cwd,
    env,
    since: undefined,
    leftOut: [path.resolve(cwd, out)],
    patches: undefined,
    served,
  });
}
