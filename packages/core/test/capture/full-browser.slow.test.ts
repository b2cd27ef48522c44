import { existsSync, readdirSync } from 'node:fs';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { block, compareServers, LIME } from '@difftool/testkit/site-pairs';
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
