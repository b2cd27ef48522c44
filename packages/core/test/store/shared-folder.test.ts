// A run in another container is stood in for by a real run whose lock names another place.
import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { difftool, projectWith } from '@difftool/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { lockFolder } from '../../src/util/files/lock.ts';

const NO_SUCH_PROCESS = 2 ** 30;

function lockedFrom(place) {
  const cwd = projectWith({ 'a.png': 0 });
  const lock = path.join(cwd, 'diff-output/.difftool-lock');
  const release = lockFolder(path.dirname(lock));
  onTestFinished(release);
  writeFileSync(lock, `${NO_SUCH_PROCESS} 1 ${place}`);
  return { cwd, lock, release };
}

test.each([
  ['a host name of its own', '4f9a2c71 pid:[1]'],
  ["the host's name", `${hostname()} pid:[1]`],
])('a run in a container with %s keeps the output folder', async (_, place) => {
  const { cwd, lock } = lockedFrom(place);

  const run = await difftool(['old', 'new'], { cwd });

  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('Another run')]);
  expect(readFileSync(lock, 'utf8')).toContain(place);
});

test('the lock of a container that was killed is taken over', async () => {
  const { cwd, lock, release } = lockedFrom('4f9a2c71 pid:[1]');
  release();
  utimesSync(lock, 1000, 1000);
  expect(readFileSync(lock, 'utf8')).toContain('4f9a2c71');

  expect((await difftool(['old', 'new'], { cwd })).code).toBe(0);
});
