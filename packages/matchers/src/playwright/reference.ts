// Where Playwright keeps a shot's reference, and when it writes one.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describeValue, formatOfName, isFile, sha256, UserError } from '@difftool/core/testing';
import type { TestInfo } from '@playwright/test';
import { withExtension } from '../reference-name.ts';

/** The two things that have no public name in every release that we support. */
interface Internals {
  /** It counts a test's shots that have no name, together with those of `toHaveScreenshot`. */
  _resolveSnapshotPaths?(
    kind: 'screenshot',
    name: undefined,
    counts: 'updateSnapshotIndex',
  ): { absoluteSnapshotPath: string };
  _projectInternal?: { ignoreSnapshots?: boolean };
}

/** From this release on, `default` fails on a reference that it has had to write, and `missing` no longer does. */
const RELEASE_WITH_DEFAULT_MODE = 64;

export const ignoresShots = (info: TestInfo): boolean =>
  info.project.ignoreSnapshots ?? (info as Internals)._projectInternal?.ignoreSnapshots ?? false;

export function referenceOf(info: TestInfo, name: unknown): string {
  if (name === undefined) {
    const paths = (info as Internals)._resolveSnapshotPaths?.('screenshot', undefined, 'updateSnapshotIndex');
    if (paths) return paths.absoluteSnapshotPath;
    throw new UserError('toMatchShot() cannot name a shot in this release of Playwright.', 'Give the shot a name.');
  }
  const parts = [name].flat();
  const last = parts.at(-1);
  if (
    typeof last !== 'string' ||
    !parts.every((part) => typeof part === 'string' && part !== '') ||
    formatOfName(last) === 'jpeg'
  )
    throw new UserError(
      `toMatchShot() expected the shot's name, and got ${describeValue(name)}.`,
      "Give one such as 'cart', 'cart.webp' or ['shop', 'cart.png'], or none.",
    );
  // Only the form with one name takes a kind in Playwright's types.
  const snapshotPath = info.snapshotPath.bind(info) as (...values: unknown[]) => string;
  const pathOf = (file: string): string => snapshotPath(...parts.slice(0, -1), file, { kind: 'screenshot' });
  return pathOf(withExtension(last, pathOf));
}

export interface UpdateRule {
  saves: 'all' | 'failed' | 'missing' | 'none';
  /** Whether a test fails for a reference that had to be written. */
  failsOnNew: boolean;
}

export function updateRuleOf({ config: { updateSnapshots: mode, version } }: TestInfo): UpdateRule {
  const isOld = Number(version.split('.')[1]) < RELEASE_WITH_DEFAULT_MODE && version.startsWith('1.');
  return {
    saves: mode === 'changed' ? 'failed' : mode === 'default' ? 'missing' : mode,
    failsOnNew: mode === 'default' || (mode === 'missing' && isOld),
  };
}

/** Playwright empties this folder as a run starts, and keeps it from one try of a test to the next. */
const markOf = (info: TestInfo, file: string): string =>
  path.join(info.project.outputDir, '.difftool-new', sha256(`${info.testId} ${file}`));

export async function markAsNew(info: TestInfo, file: string): Promise<void> {
  await mkdir(path.dirname(markOf(info, file)), { recursive: true });
  await writeFile(markOf(info, file), '');
}

/** A retry must not pass on the reference that the try before it wrote. */
export const isNewInThisRun = (info: TestInfo, file: string): boolean => info.retry > 0 && isFile(markOf(info, file));
