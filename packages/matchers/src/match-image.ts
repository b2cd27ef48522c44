// `toMatchShot` for the bytes of an image. Vitest and Jest give a matcher the same things.
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isUint8Array, isAnyArrayBuffer } from 'node:util/types';
import {
  callOptions,
  checkShot,
  describeValue,
  explainFailure,
  imageFields,
  imageShot,
  isInside,
  readReference,
  type ShotCheck,
  toFormatOf,
  UserError,
  writeWhole,
} from '@difftool/core/testing';
import { withExtension } from './reference-name.ts';

export interface MatcherContext {
  isNot?: boolean;
  testPath?: string;
  /** What the runner's own snapshots go by. Neither runner has another way to learn of `-u` and of CI. */
  snapshotState?: object;
}

interface SnapshotState {
  _updateSnapshot: 'all' | 'new' | 'none';
  added: number;
  updated: number;
}

export interface MatcherResult {
  pass: boolean;
  message: () => string;
}

const REFERENCES = '__shots__';
const FAILURES = '__failures__';
const PICTURES = { head: 'actual', diff: 'diff', review: 'review' } as const;

const readOptions = callOptions('toMatchShot()', imageFields);

export async function toMatchShot(
  this: MatcherContext,
  received: unknown,
  name: string,
  options?: unknown,
): Promise<MatcherResult> {
  const state = this.snapshotState as SnapshotState | undefined;
  if (!this.testPath || !state)
    throw new UserError('toMatchShot() was called outside a test.', 'Call it inside test() or it().');
  const folder = path.join(path.dirname(this.testPath), REFERENCES, path.basename(this.testPath));
  const file = referenceIn(folder, name);
  const settings = readOptions(options);
  const shot = await imageShot(checkedImage(received));
  const { record, images } = await checkShot(await readReference(file), shot, settings);

  const shown = path.relative('.', file);
  const result = (pass: boolean, message = ''): MatcherResult => ({ pass, message: () => message });
  const isMissing = record.status === 'added';
  if (this.isNot) {
    if (isMissing || record.error) return result(true, `There is no sound reference at ${shown} to differ from.`);
    return result(record.passed, `The image matches ${shown}, and was expected to differ.`);
  }
  if (!isMissing && record.passed) return writePictures(folder, file, {}).then(() => result(true));
  if (state._updateSnapshot === 'all' || (isMissing && state._updateSnapshot === 'new')) {
    await writeWhole(file, await toFormatOf(file, shot.original));
    state[isMissing ? 'added' : 'updated'] += 1;
    return writePictures(folder, file, {}).then(() => result(true));
  }
  const problem = isMissing ? 'The shot has no reference, and in CI none is written.' : explainFailure(record);
  const files = [`Reference: ${shown}`, ...(await writePictures(folder, file, images))];
  return result(false, [problem, files.join('\n'), 'To accept it, run the tests with -u.'].join('\n\n'));
}

function referenceIn(folder: string, name: unknown): string {
  const pathOf = (fileName: string): string => path.join(folder, fileName);
  if (typeof name === 'string' && name.trim() !== '' && !/[<>:"|?*\\\p{Cc}]/u.test(name)) {
    const file = pathOf(withExtension(name, pathOf));
    if (isInside(folder, file)) return file;
  }
  throw new UserError(
    `toMatchShot() expected the shot's name, and got ${describeValue(name)}.`,
    `Give one that any system takes for a file, such as 'chart' or 'charts/bar.webp'.`,
  );
}

/** A path is no image here: a test that makes a file can forget to, and pass on the one from the run before. */
function checkedImage(received: unknown): unknown {
  const hasPixels = typeof received === 'object' && received !== null && 'data' in received;
  if (isUint8Array(received) || isAnyArrayBuffer(received) || hasPixels) return received;
  throw new UserError(
    `toMatchShot() expected an image, and got ${describeValue(received)}.`,
    'Pass the bytes of a PNG, JPEG or WebP file, or { width, height, data } in RGBA. Await a promise first.',
  );
}

/** Replaces the pictures of a reference's last failure. Gives a line for each. */
async function writePictures(folder: string, file: string, images: Partial<ShotCheck['images']>): Promise<string[]> {
  const lines: string[] = [];
  for (const [image, label] of Object.entries(PICTURES)) {
    const picture = path.join(folder, FAILURES, `${path.relative(folder, file).replace(/\.png$/, '')}-${label}.png`);
    const bytes = images[image as keyof typeof PICTURES];
    await (bytes ? writeWhole(picture, bytes) : rm(picture, { force: true }));
    if (bytes)
      lines.push(`${`${label[0]?.toUpperCase()}${label.slice(1)}:`.padEnd(10)} ${path.relative('.', picture)}`);
  }
  if (lines.length > 0) await writeFile(path.join(folder, FAILURES, '.gitignore'), '*\n');
  return lines;
}
