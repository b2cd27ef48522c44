import { readFileSync } from 'node:fs';
import path from 'node:path';
import { serveFolder } from '@difftool/testkit';
import { creativeSite, pythonDocs, resumeSite } from '@difftool/testkit/real-sites';
import { compareServers, repeated } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { sha256 } from '../../src/util/files/hash.ts';

test.each([
  ['the Python documentation', pythonDocs, '/library/json.html'],
  ['startbootstrap-creative', creativeSite, '/'],
  ['startbootstrap-resume', resumeSite, '/'],
])('twelve shots of %s by two Firefox processes are the same bytes', async (_, site, route) => {
  const [base, head] = [await serveFolder(site()), await serveFolder(site())];
  const digests = [];
  for (const _twice of [1, 2]) {
    const routes = repeated(route, 3);
    const { out, summary } = await compareServers(base.url, head.url, { routes }, { engine: 'firefox' });
    const files = summary.routes.flatMap(({ images }) => [images.base, images.head]);
    digests.push(...files.map((file) => sha256(readFileSync(path.join(out, file)))));
  }
  expect(digests).toEqual(Array(12).fill(digests[0]));
});
