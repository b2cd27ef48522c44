import { test } from 'vitest';
import { cleanRepository, emptyProject, expectItWorks, packTarball, shell } from './installed.ts';

test.each([
  ['its tarball', packTarball],
  ['a git URL', (repository: string) => `git+file://${repository}`],
])('installed with npm from %s, the command and the library work', { timeout: 400_000 }, async (_name, sourceOf) => {
  const project = emptyProject();

  await shell(['npm', 'install', await sourceOf(await cleanRepository())], project);

  await expectItWorks(project);
});
