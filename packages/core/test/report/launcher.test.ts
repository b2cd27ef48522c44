import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { blot, difftool, REPOSITORY, scratchFolder } from '@difftool/testkit';
import { expect, test } from 'vitest';

const twoFolders = () => scratchFolder({ 'old/a.png': blot(0), 'new/a.png': blot(500) });
const reportOf = ({ out }) => readFileSync(path.join(out, 'report.html'), 'utf8');

test('where difftool is not installed, the report starts it by a relative path that works', async () => {
  const cwd = twoFolders();
  const run = await difftool(['--baseline', 'old', 'new'], { cwd });

  const [program, file] = JSON.parse(/"launcher":(\[.*?])/.exec(reportOf(run))[1]);
  expect(path.isAbsolute(file)).toBe(false);
  execFileSync(program, [file, 'approve'], { cwd });
  expect(readFileSync(path.join(cwd, 'old/a.png'))).toEqual(blot(500));
});

test('a report that offers no command has no path of the CLI', async () => {
  const run = await difftool(['old', 'new'], { cwd: twoFolders() });

  expect(reportOf(run)).not.toContain(path.join(path.basename(REPOSITORY), 'packages/cli'));
});
