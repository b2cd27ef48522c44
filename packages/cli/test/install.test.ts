import { test } from 'vitest';
import { cleanRepository, emptyProject, expectItWorks, packTarball, shell } from './installed.ts';

test('installed with npm from its tarball, the command and the library work', { timeout: 400_000 }, async () => {
  const project = emptyProject();

  await shell(['npm', 'install', await packTarball(await cleanRepository())], project);

  await expectItWorks(project);
});
