import { difftool, scratchFolder, serveFolder } from '@difftool/testkit';
import { startMicrolink } from '@difftool/testkit/microlink';
import { editedCopy, PYTHON_DOCS_ROUTES, pythonDocs } from '@difftool/testkit/real-sites';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

async function compareWith(folder: string) {
  const [api, base, head] = await Promise.all([
    startMicrolink({ atOnce: 2 }),
    serveFolder(pythonDocs()),
    serveFolder(folder),
  ]);
  const flags = ['--provider', 'microlink', '--viewport', '1280x800', '--mql', '{"waitForTimeout": 0}'];
  const { summary } = await difftool([base.url, head.url, '--routes', JSON.stringify(PYTHON_DOCS_ROUTES), ...flags], {
    env: { MICROLINK_ENDPOINT: api.url },
  });
  return summary;
}

test('the Python documentation equals itself through Microlink', async () => {
  const { routes } = await compareWith(pythonDocs());
  expect(routes).toMatchObject(PYTHON_DOCS_ROUTES.map((route) => ({ route, verdict: 'pass', diffPixels: 0 })));
});

test('a restyled code block flags the pages that have one, and no others', async () => {
  const edited = editedCopy(pythonDocs(), scratchFolder(), {
    '_static/pydoctheme.css': (css) => `${css}\ndiv.body div.highlight pre { background: #fa8 }`,
  });
  const withCode = PYTHON_DOCS_ROUTES.filter((route) =>
    readFileSync(path.join(pythonDocs(), route), 'utf8').includes('<div class="highlight"><pre>'),
  );
  expect(withCode.length).toBeGreaterThan(5);
  expect(withCode.length).toBeLessThan(18);

  const { routes } = await compareWith(edited);
  expect(routes.filter(({ verdict }) => verdict !== 'pass').map(({ route }) => route)).toEqual(withCode);
  expect(routes.filter(({ status }) => status === 'changed').map(({ route }) => route)).toEqual(withCode);
});
