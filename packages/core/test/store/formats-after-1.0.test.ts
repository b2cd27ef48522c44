// The fixture was written by the first release that had these formats. Never save it again: users' files are not either.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { difftool, scratchFolder } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { checkShot } from '../../src/commands/tests/check-shot.ts';
import { plainShot } from '../../src/sides/image.ts';
import { unpackSnapshot } from '../../src/store/shots/snapshot-file.ts';
import { filesIn } from '../support.ts';

const FIXTURE = path.join(import.meta.dirname, '../fixtures/after-1.0');
const read = (file: string) => readFileSync(path.join(FIXTURE, file));
/** One is on the page, and one in what its scroller hides. */
const EDITS = ['"$19" → "$NaN"', '"Palm" → "Moss"'];

test('saved shots give their named state, their defects and what their scrollers hide', async () => {
  const { summary } = await difftool([path.join(FIXTURE, 'before'), path.join(FIXTURE, 'after')]);

  expect(summary.routes).toMatchObject([{ part: 'cart', defects: [{ kind: 'bad-text' }] }]);
  expect(summary.causes.map(({ description }) => description).toSorted()).toEqual(EDITS);
});

test('a run with defects and a changed scroller can be approved by its causes', async () => {
  const cwd = scratchFolder();
  cpSync(FIXTURE, cwd, { recursive: true });

  const causes = ['--cause', 'c48ed396d', '--cause', 'ce107ccc4'];
  const { code } = await difftool(['approve', 'run', '--baseline', 'before', ...causes], { cwd });

  expect([code, filesIn(path.join(cwd, 'before'))]).toEqual([0, filesIn(path.join(FIXTURE, 'after'))]);
});

test.each(['cart.png', 'cart.webp'])("a test's reference %s holds its page's elements and scrollers", async (name) => {
  const saved = 'after/root-cart-320x200-light-en-us';
  const { snapshot, scrolled } = await unpackSnapshot(read(`${saved}.snapshot.gz`));
  const head = {
    ...plainShot(read(`${saved}.png`)),
    snapshot: async () => snapshot,
    scrolled: { hash: 'another', read: async () => scrolled },
  };

  const { record } = await checkShot(read(`tests/${name}`), head, { pixelThreshold: 0.1, align: true });

  expect(record.defects).toMatchObject([{ kind: 'bad-text' }]);
  expect(record.changes.flatMap(({ findings }) => findings.map(({ description }) => description))).toEqual(EDITS);
});
