import type { RequestListener } from 'node:http';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';

const sitemap = (...paths: string[]) => paths.map((each) => `https://shop.test${each}`).join('\n');

test('sitemaps tell a page that was removed from one that broke', async () => {
  const pages = (...names: string[]) => Object.fromEntries(names.map((name) => [`${name}.html`, page(name)]));
  const base = scratchFolder({
    ...pages('index', 'broken', 'retired'),
    'sitemap.txt': sitemap('/', '/broken', '/retired'),
  });
  const head = scratchFolder({ ...pages('index', 'new'), 'sitemap.txt': sitemap('/new', '/broken', '/') });
  const { code, summary } = await difftool([base, head, '--sitemap']);
  expect(summary.routes.map(({ route, status, verdict }) => [route, status, verdict])).toEqual([
    ['/', 'unchanged', 'pass'],
    ['/broken', 'error', 'fail'],
    ['/new', 'added', 'pass'],
    ['/retired', 'removed', 'warning'],
  ]);
  expect(code).toBe(1);
});

test('a crawl is signed in, stays so, and says when it hits its limit', async () => {
  const members: RequestListener = ({ url, headers }, response) =>
    response
      .writeHead(headers.cookie === 'member=secret-1' ? 200 : 401, { 'content-type': 'text/html' })
      .end(page(`<a href="/logout">Leave</a> <a href="${url}x">Next</a>`));
  const [base, head] = await Promise.all([serve({ '*': members }), serve({ '*': members })]);
  const { code, summary, stdout, stderr } = await difftool([
    base.url,
    head.url,
    '--crawl',
    '--max-routes',
    '3',
    '--cookie',
    'member=secret-1',
  ]);
  expect(summary.routes.map(({ route }) => route)).toEqual(['/', '/x', '/xx']);
  expect(code).toBe(0);
  expect(stdout + stderr).toContain('Raise --max-routes');
  expect([...base.requests, ...head.requests].map(({ url }) => url)).not.toContain('/logout');
});

test('an empty listing exits 2', async () => {
  const [base, head] = await Promise.all([serve({ '/sitemap.xml': '<urlset></urlset>' }), serve({})]);
  const { code, stderr } = await difftool([base.url, head.url, '--sitemap']);
  expect(code).toBe(2);
  expect(stderr).toContain('lists no pages');
});
