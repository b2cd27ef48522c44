import path from 'node:path';
import { expect, test } from 'vitest';
import { paint, scratchFolder } from '@difftool/testkit';
import { plainShot } from '../../core/src/sides/image.ts';
import { withDetails } from '../../core/src/store/images/reference-file.ts';
import { unusedReferences } from '../src/playwright/unused-references.ts';
import { asksForEveryTest } from '../src/playwright/whole-run.ts';

const theirs = paint(2, 2);
const ours = await withDetails(theirs, plainShot(theirs));
const FILES = {
  'a.spec.ts-snapshots/used-linux.png': ours,
  'a.spec.ts-snapshots/used-darwin.png': ours,
  'a.spec.ts-snapshots/ours.png': ours,
  'a.spec.ts-snapshots/theirs.png': theirs,
  'deleted.spec.ts-snapshots/theirs.png': theirs,
  'custom/ours.png': ours,
  'fixtures/upload.png': theirs,
};
const [OURS, THEIRS, CUSTOM, DELETED] = [2, 3, 5, 4].map((at) => Object.keys(FILES)[at]);

test.each([
  ['every test ran', {}, [OURS, THEIRS, CUSTOM, DELETED]],
  ['a test of the file was skipped', { unfinished: new Set(['a.spec.ts']) }, [DELETED]],
  ['a test of another file was skipped', { unfinished: new Set(['b.spec.ts']) }, [OURS, THEIRS, DELETED]],
  ['the file also uses toHaveScreenshot', { withOwnSnapshots: new Set(['a.spec.ts']) }, [OURS, CUSTOM, DELETED]],
])('when %s, only what is sure to be unused is listed', (_situation, usage, expected) => {
  const root = scratchFolder(FILES);
  const used = new Set([path.join(root, 'a.spec.ts-snapshots/used-linux.png')]);

  expect(unusedReferences(root, { used, unfinished: new Set(), withOwnSnapshots: new Set(), ...usage })).toEqual(
    expected,
  );
});

test.each([
  ['test', true],
  ['test -c e2e.config.ts --workers=2 --shard 1/2 -x', true],
  ['test -u all --headed', true],
  ['test -u cart.spec.ts', false],
  ['test cart.spec.ts:12', false],
  ['test -g cart', false],
  ['test --project=phone', false],
  ['test --last-failed', false],
  ['merge-reports', false],
])('`playwright %s` asks for every test: %s', (command, expected) => {
  expect(asksForEveryTest(command.split(' '))).toBe(expected);
});
