import { cpSync, mkdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { difftool, readJson, scratchFolder } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { filesIn } from '../support.ts';

const SAVED = path.join(import.meta.dirname, '../fixtures/release-1.0/before');

test('shots that a killed save left staged are put in place by the next run with --baseline, and not with --base', async () => {
  const cwd = scratchFolder();
  const shots = path.join(cwd, 'shots');
  cpSync(SAVED, shots, { recursive: true });
  mkdirSync(path.join(shots, '.difftool-staging'));
  for (const { file, sha256 } of readJson(shots, 'manifest.json').shots.flatMap((shot) => [shot.image, shot.snapshot]))
    renameSync(path.join(shots, file), path.join(shots, '.difftool-staging', sha256));
  const staged = filesIn(shots);

  const read = await difftool(['shots', SAVED], { cwd });
  expect([read.summary.verdict, filesIn(shots)]).toEqual(['pass', staged]);

  const run = await difftool(['--baseline', 'shots', SAVED], { cwd });
  expect([run.summary.verdict, filesIn(shots)]).toEqual(['pass', filesIn(SAVED)]);
});
