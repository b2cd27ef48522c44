import { existsSync, readdirSync } from 'node:fs';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { block, compareServers, compareSites, LIME, notPassing } from '@difftool/testkit/site-pairs';
import { beforeAll, expect, test } from 'vitest';
import { installSystemPackages } from '../../../../scripts/system-packages.ts';

const FULL = '/usr/bin/chromium';

beforeAll(() => {
  if (!existsSync(FULL)) installSystemPackages('chromium');
}, 600_000);

test('a full browser sends a cross-site API its cookies, as the shell does, and leaves no profile behind', async () => {
  const api = await serve({
    '*': ({ headers }, response) =>
      response
        .writeHead(200, {
          'access-control-allow-origin': headers.origin ?? '*',
          'access-control-allow-credentials': 'true',
          'set-cookie': 'colour=lime; SameSite=None; Secure',
        })
        .end(headers.cookie?.split('=')[1] ?? 'red'),
  });
  const ask = `fetch('${api.url.replace('127.0.0.1', 'localhost')}', { credentials: 'include' })`;
  const script = `${ask}.then(() => ${ask}).then((answer) => answer.text()).then((text) => box.style.background = text)`;
  const site = await serve({ '/': page(`${block('black', 100, 'id=box')}<script>${script}</script>`) });
  const temporary = scratchFolder();

  const run = await compareServers(site.url, site.url, { browser: FULL }, { env: { TMPDIR: temporary } });

  expect(run.image('/').at(100, 50)).toEqual(LIME);
  expect(readdirSync(temporary).filter((name) => name.includes('profile'))).toEqual([]);
});

test('drift tells a full browser from the shell that saved the shots', async () => {
  const cwd = scratchFolder({ 'dist/index.html': page('<h1>Shop</h1>') });
  await difftool(['capture', 'dist', '--out', 'shots', '--browser', 'chromium-headless-shell'], { cwd });

  const { summary } = await difftool(['shots', 'dist', '--browser', FULL], { cwd });

  expect(summary.drift).toContainEqual({ field: 'browserKind', base: 'headless shell', head: 'full browser' });
});

const PDF = `%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 200]>> endobj
trailer <</Root 1 0 R>>`;

test.each([FULL, 'chromium-headless-shell'])('in %s a page may hold a PDF, and a PDF is no page', async (browser) => {
  const holders = { '/frame': '<iframe src="/menu"></iframe>', '/embed': '<embed src="/menu" width=600 height=400>' };
  const run = await compareSites(
    () => ({
      ...Object.fromEntries(Object.entries(holders).map(([route, tag]) => [route, page(`<h1>Menu</h1>${tag}`)])),
      '/menu': (_, response) => response.writeHead(200, { 'content-type': 'application/pdf' }).end(PDF),
    }),
    { images: 'all' },
    { env: { DIFFTOOL_BROWSER: browser } },
  );

  expect(notPassing(run)).toEqual([expect.stringMatching(/^\/menu: .*a file to download, not a page/)]);
  expect(Object.keys(holders).map((route) => run.notes(route))).toEqual(['', '']);
});
