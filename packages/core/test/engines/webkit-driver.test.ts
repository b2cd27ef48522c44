import { page, serve } from '@difftool/testkit';
import { compareSites, LIME } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { reusedIn, withOneCache } from '../reuse/support.ts';
import { answer } from '../support.ts';

const WEBKIT = { engine: 'webkit on chromium' } as const;

test('every page is loaded, since it is not known whether WebKit reports all that a page takes in', async () => {
  const { url } = await serve({ '/': page('<h1>The shop is open</h1>') });
  const run = withOneCache();
  expect([reusedIn(await run([url, url], WEBKIT)), reusedIn(await run([url, url], WEBKIT))]).toEqual([
    { '/': '' },
    { '/': '' },
  ]);
});

test('with a header, a page and a style sheet end where they are redirected, and a blocked worker is named', async () => {
  const run = await compareSites(
    () => ({
      '/old': answer(302, '', { location: '/new/page.html#top' }),
      '/new/page.html': page(`<link rel="stylesheet" href="/old.css"><h1>Shop</h1>
        <script>navigator.serviceWorker.register('/worker.js')</script>`),
      '/old.css': answer(301, '', { location: '/new/site.css' }),
      '/new/site.css': '@import "colours.css";',
      '/new/colours.css': 'html{background:lime}',
    }),
    { header: 'x-key: dummy' },
    WEBKIT,
  );
  expect(run.route('/old').headFinalUrl).toMatch(`${run.head.url}/new/page.html`);
  expect(run.image('/old').at(600, 400)).toEqual(LIME);
  expect(run.head.requests.filter(({ url }) => url === '/new/page.html')).toHaveLength(1);
  expect(run.stderr).toContain("Playwright's WebKit runs no service worker");
});
