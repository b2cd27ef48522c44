// What Playwright tells a reporter, as the facts of a run.
import path from 'node:path';
import { isFolder, isInside, type TestRun } from '@difftool/core/testing';
import type { FullConfig, FullResult, Suite, TestCase, TestStep } from '@playwright/test/reporter';
import { type ReportedShot, shotsIn } from './attachments.ts';
import { unusedReferences } from './unused-references.ts';
import { isWholeRun } from './whole-run.ts';

/** A test, by its last try. */
interface Tried {
  test: TestCase;
  shots: ReportedShot[];
}

export const folderOfConfig = ({ configFile }: FullConfig): string =>
  configFile ? path.dirname(configFile) : process.cwd();

/** `errors` are those outside any test, such as a file that does not load. */
export function testRunOf(config: FullConfig, suite: Suite, { status }: FullResult, errors: string[]): TestRun {
  const tried = suite.allTests().map((test): Tried => {
    const last = test.results.at(-1);
    return { test, shots: last ? shotsIn(last, config.rootDir) : [] };
  });
  const used = new Set(tried.flatMap(({ shots }) => shots.map(({ reference }) => reference)));
  const root = rootOf(config, [...used]);
  const filesOf = (matches: (test: TestCase) => boolean): Set<string> =>
    new Set(suite.allTests().filter(matches).map(fileOf));
  const usage = {
    used,
    unfinished: filesOf((test) => test.results.at(-1)?.status !== 'passed'),
    withOwnSnapshots: filesOf((test) => test.results.some(({ steps }) => steps.some(usesOwnSnapshots))),
  };
  const wasCutShort = status === 'interrupted' || status === 'timedout';
  const broken = [...errors, ...(wasCutShort ? ['the run was stopped'] : []), ...tried.filter(isBroken).map(titleOf)];
  const knowsUsage =
    errors.length === 0 && isFolder(root) && isWholeRun(config, suite) && (used.size > 0 || config.shard !== null);
  return {
    root,
    shots: tried.flatMap(countedShots).flatMap(({ reference, record, files }) => {
      const route = path.relative(root, reference).replaceAll(path.sep, '/');
      return record ? { record: { ...record, route, baseUrl: route, headUrl: route }, files } : [];
    }),
    tests: { broken, unusedReferences: knowsUsage ? unusedReferences(root, usage) : null },
    shard: config.shard && {
      index: config.shard.current,
      count: config.shard.total,
      suite: JSON.stringify([config.version, config.projects.map(({ name }) => name)]),
    },
  };
}

/** Not `location`, which is a helper's file for a test that a helper declares. */
const fileOf = (test: TestCase): string => test.titlePath()[2] ?? test.location.file;

const titleOf = ({ test }: Tried): string => test.titlePath().filter(Boolean).join(' › ');

const usesOwnSnapshots = ({ category, title, steps }: TestStep): boolean =>
  // A message of the user's takes the place of the matcher's name.
  (category === 'expect' && (/toHaveScreenshot|toMatchSnapshot/.test(title) || !title.startsWith('Expect "'))) ||
  steps.some(usesOwnSnapshots);

/** Whether it failed on something besides its shots, or never ran although it was not skipped. */
function isBroken({ test, shots }: Tried): boolean {
  const last = test.results.at(-1);
  if (test.expectedStatus === 'skipped' || last?.status === test.expectedStatus) return false;
  const failedShots = shots.filter(({ record }) => record?.passed === false).length;
  return last?.status !== 'failed' || last.errors.length > failedShots;
}

/** A test may try a shot until it passes, or may be marked as failing. */
const countedShots = ({ test, shots }: Tried): ReportedShot[] =>
  test.results.at(-1)?.status === test.expectedStatus ? shots.filter(({ record }) => record?.passed) : shots;

/** The smallest folder that holds the references, and that every shard of a run arrives at. */
function rootOf(config: FullConfig, references: string[]): string {
  const around = (paths: string[], start = paths[0] ?? config.rootDir): string =>
    paths.every((each) => each === start || isInside(start, each)) || path.dirname(start) === start
      ? start
      : around(paths, path.dirname(start));
  const usual = around(config.projects.map(({ snapshotDir }) => snapshotDir));
  const areInside = references.every((reference) => isInside(usual, reference));
  return areInside ? usual : around([folderOfConfig(config), usual, ...references]);
}
