import path from 'node:path';
import { difftool, readPng, serveFolder } from '@difftool/testkit';
import { creativeSite, PYTHON_DOCS_ROUTES, pythonDocs, resumeSite } from '@difftool/testkit/real-sites';
import { compareServers, notPassing, occupyCore } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const RUNS = 10;

test.each([
  // Each run takes two of the twenty pages, and the tall index of the library.
  [
    'the Python documentation',
    pythonDocs,
    (run) => [...PYTHON_DOCS_ROUTES.slice(run * 2, run * 2 + 2), '/library/index.html'],
  ],
  ['startbootstrap-creative', creativeSite, () => ['/']],
  ['startbootstrap-resume', resumeSite, () => ['/']],
])('%s is the same as itself in ten runs beside a busy core', async (_, site, routesOf) => {
  const [base, head] = [await serveFolder(site()), await serveFolder(site())];
  occupyCore();
  for (let run = 0; run < RUNS; run++) {
    const result = await compareServers(base.url, head.url, { routes: routesOf(run), images: 'none' });
    expect([result.code, notPassing(result)]).toEqual([0, []]);
  }
});

test('a page of 75,000 px is painted to its last row', async () => {
  const run = await difftool([pythonDocs(), pythonDocs(), '--routes', '/library/os.html']);
  expect(run.summary.routes).toMatchObject([{ status: 'unchanged', notes: [] }]);
  const { width, height, data } = readPng(path.join(run.out, 'head.png'));
  expect(height).toBeGreaterThan(70_000);
  const hasText = (top, rows) => data.subarray(top * width * 4, (top + rows) * width * 4).some((value) => value < 100);
  const strips = Array.from({ length: Math.floor(height / 400) }, (_, index) => index * 400);
  expect(strips.filter((top) => !hasText(top, 400))).toEqual([]);
  expect(hasText(height - 40, 40)).toBe(true);
  expect(readPng(path.join(run.out, 'review.png')).height).toBeLessThan(5000);
});
