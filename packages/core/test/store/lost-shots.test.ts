import path from 'node:path';
import { blot, difftool, scratchFolder } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { filesIn } from '../support.ts';

const imagesIn = (folder, count) => Array.from({ length: count }, (_, index) => [`${folder}/${index}.png`, blot(0)]);

async function runWith(onHead) {
  const cwd = scratchFolder(Object.fromEntries([...imagesIn('shots', 6), ...imagesIn('new', onHead)]));
  const run = await difftool(['--baseline', 'shots', 'new'], { cwd, env: { CI: 'true' } });
  const approve = async (...flags) => {
    const { code, stderr } = await difftool(['approve', ...flags], { cwd });
    return { code, stderr, left: filesIn(path.join(cwd, 'shots')).length };
  };
  return { run, approve };
}

test('losing up to half of the images is a warning for each, and can be approved', async () => {
  const { run, approve } = await runWith(3);

  expect(run.summary).toMatchObject({ exitCode: 0, counts: { pass: 3, warning: 3 }, gates: [] });
  expect(await approve()).toMatchObject({ code: 0, left: 3 });
});

test('losing most fails, and approve drops only those that are named', async () => {
  const { run, approve } = await runWith(2);

  expect([run.code, run.stdout]).toEqual([1, expect.stringContaining("4 of base's 6 shots missing from head")]);
  expect(await approve()).toEqual({ code: 2, stderr: expect.stringContaining('--routes'), left: 6 });
  expect(await approve('--routes', '5.png')).toMatchObject({ code: 0, left: 5 });
});
