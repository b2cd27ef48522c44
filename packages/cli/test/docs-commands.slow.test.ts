import { expect, test } from 'vitest';
import { blocksOf, GETTING_STARTED, PAGES, readersProject } from './docs.ts';

test.each(PAGES.filter((page) => page !== GETTING_STARTED && blocksOf(page, 'sh').length > 0))(
  'the commands of %s run',
  { timeout: 300_000 },
  async (page) => {
    const project = await readersProject();
    const variables = blocksOf(page, 'sh').flatMap((code) =>
      [...code.matchAll(/\$\{?([A-Z_]+)/g)].map(([, name]) => [name, 'a-dummy-secret']),
    );

    for (const code of blocksOf(page, 'sh'))
      await expect(project.bash(code, Object.fromEntries(variables))).resolves.toBeTypeOf('string');
  },
);
