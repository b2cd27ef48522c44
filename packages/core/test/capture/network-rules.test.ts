import { difftool, page } from '@difftool/testkit';
import { behindProxy, startProxy } from '@difftool/testkit/proxy';
import { listen } from '@difftool/testkit/server';
import { expect, onTestFinished, test } from 'vitest';

test.each([
  ['behind a proxy', 'http', behindProxy],
  ['on localhost under its own certificate', 'https', (url: string) => url],
] as const)('a site %s is waited for, listed and shot', async (_, scheme, addressOf) => {
  const site = await listen(({ url }, response) => {
    const body = url === '/sitemap.xml' ? `<urlset><url><loc>${address}/a</loc></url></urlset>` : page('Plants');
    response.setHeader('content-type', url === '/sitemap.xml' ? 'application/xml' : 'text/html').end(body);
  }, scheme);
  onTestFinished(site.close);
  const address = addressOf(site.url);
  const env = { http_proxy: (await startProxy()).url };
  const run = await difftool([address, address, '--sitemap', '--wait', '10'], { env });
  expect(run.code, run.stderr).toBe(0);
  expect(run.summary.routes).toMatchObject([{ route: '/a', verdict: 'pass' }]);
});
