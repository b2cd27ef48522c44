import { gzipSync } from 'node:zlib';
import { page, type Pages, scratchFolder, serve } from '@difftool/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createBrowserProvider } from '../../src/capture/browser/index.ts';
import { targetAt } from '../../src/model/live-target.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { findRoutes } from '../../src/plan/find/index.ts';

const PRODUCTION = 'https://shop.test';
const entries = (tag: string, paths: string[]) =>
  paths.map((each) => `<${tag}><loc>${new URL(each, PRODUCTION)}</loc></${tag}>`).join('');
const sitemap = (...paths: string[]) => `<urlset>${entries('url', paths)}</urlset>`;
const index = (...paths: string[]) => `<sitemapindex>${entries('sitemap', paths)}</sitemapindex>`;
const linksTo = (...hrefs: string[]) => page(hrefs.map((href) => `<a href="${href}">link</a>`).join(' '));

/** Each route as `name` when both sides list it, else as `name (side)`. */
async function findAt(base: string, head: string, input: object, cwd = scratchFolder()) {
  const options = await resolveOptions(input, { cwd });
  const targets = { base: targetAt(new URL(base)), head: targetAt(new URL(head)) };
  const explorer = createBrowserProvider(options, {
    targets,
    now: 0,
    onNotice() {},
    signal: new AbortController().signal,
  });
  onTestFinished(() => explorer.close());
  const { routes, notes } = await findRoutes(options, targets, explorer, ['/']);
  const names = routes.map(({ name, listedOn }) => (listedOn.length === 2 ? name : `${name} (${listedOn[0]})`));
  return { routes, names, notes: notes.join('\n') };
}

const find = async (base: Pages, head: Pages, input: object, cwd?: string) =>
  findAt((await serve(base)).url, (await serve(head)).url, input, cwd);

describe('sitemaps', () => {
  test('unites both sides, through robots.txt, indexes, loops and gzip, on the sides themselves', async () => {
    const base = {
      '/robots.txt': `User-agent: *\r\nsitemap: ${PRODUCTION}/maps/all.xml\r\nSitemap:${PRODUCTION}/news.txt`,
      '/maps/all.xml': index('/maps/all.xml', '/maps/1.xml.gz'),
      '/maps/1.xml.gz': gzipSync(sitemap('/old', '/', '/Z', '/%e6%97%a5', '/a%2Fb', '/menu.pdf')),
      '/news.txt': `${PRODUCTION}/news#top\n${PRODUCTION}/`,
    };
    const head = { '/sitemap_index.xml': sitemap('/日', '/news', '/new?page=2', '/', '/Z', '/a%2Fb') };
    const { names, notes } = await find(base, head, { sitemap: true });
    expect(names).toEqual(['/', '/Z', '/a%2Fb', '/new?page=2 (head)', '/news', '/old (base)', '/日']);
    expect(notes).toBe('Left out what is not a page: /menu.pdf.');
  });

  test("a side whose app answers every address uses the other's", async () => {
    const { names, notes } = await find({ '/sitemap.xml': sitemap('/a') }, { '*': page('App') }, { sitemap: true });
    expect(names).toEqual(['/a']);
    expect(notes).toContain('head has no sitemap');
  });

  test("routes are relative to each side's prefix, and its query opens the files", async () => {
    const listing = sitemap('/docs/', '/docs/a', '/docs-old/b');
    const base = await serve({ '/sitemap.xml': listing });
    const head = await serve({ '/sitemap.xml': index('/docs/1.xml'), '/1.xml': sitemap('/docs/a', '/docs/c') });
    const { names, notes } = await findAt(`${base.url}/docs`, `${head.url}?pass=opensesame`, { sitemap: true });
    expect(names).toEqual(['/ (base)', '/a', '/c (head)']);
    expect(notes).toContain('Left out 1 of the pages');
    expect(head.requests.filter(({ url }) => !url.endsWith('?pass=opensesame'))).toEqual([]);
  });

  test('a named address is read on both sides when it lies on one, else once for both', async () => {
    const [base, head, other] = await Promise.all(
      ['/a', '/b', '/c'].map((each) => serve({ '/map.xml': sitemap(each) })),
    );
    const namesFrom = async (url: string) => (await findAt(base.url, head.url, { sitemap: url })).names;
    expect(await namesFrom(`${head.url}/map.xml`)).toEqual(['/a (base)', '/b (head)']);
    expect(await namesFrom(`${other.url}/map.xml`)).toEqual(['/c']);
    await expect(namesFrom(`${base.url}/mpa.xml`)).rejects.toThrow('/mpa.xml on base answers HTTP 404');
  });

  test('a named file serves both sides, with its parts beside it or on the site', async () => {
    const cwd = scratchFolder({ 'dist/index.xml': index('/1.xml', '/2.xml'), 'dist/1.xml': sitemap('/a') });
    const { names } = await find({ '/2.xml': sitemap('/b') }, {}, { sitemap: 'dist/index.xml' }, cwd);
    expect(names).toEqual(['/a', '/b']);
  });

  test('filters, then keeps the shallowest routes and says so', async () => {
    const site = { '/sitemap.xml': sitemap('/d/a/deep', '/d/b', '/d/a', '/d/private/x', '/other', '/d/') };
    const input = { sitemap: true, include: '/d/**', exclude: '**/private/**', maxRoutes: 3 };
    const { names, notes } = await find(site, site, input);
    expect(names).toEqual(['/d/', '/d/a', '/d/b']);
    expect(notes).toBe('Found 4 routes, and left out 1: --max-routes is 3.');
    await expect(find(site, site, { sitemap: true, include: '/e/*' })).rejects.toThrow('leave no route');
  });

  test('indexes that never end are cut short with a note', async () => {
    const head: Pages = {
      '/robots.txt': '',
      '/pages.xml': sitemap('/a'),
      '*': (request, response) => response.end(index('/pages.xml', `${request.url}0`, `${request.url}1`)),
    };
    const { names, notes } = await find({ '/sitemap.xml': sitemap('/a', '/b') }, head, { sitemap: true });
    expect(names).toEqual(['/a', '/b']);
    expect(notes).toContain('the limit is 500 files');
  });

  test.each<[string, Pages, RegExp]>([
    ['is empty', { '/sitemap.xml': '<urlset/>' }, /lists no pages/],
    ['is cut off', { '/sitemap.xml': sitemap('/a', '/b').slice(0, -20) }, /cut off/],
    ['fails', { '/sitemap.xml': (_, response) => response.writeHead(500).end() }, /HTTP 500/],
    ['lacks a part', { '/sitemap.xml': index('/1.xml') }, /1\.xml on head answers HTTP 404/],
  ])("a sitemap that %s is an error, whatever the other side's says", async (_, head, message) => {
    await expect(find({ '/sitemap.xml': sitemap('/a') }, head, { sitemap: true })).rejects.toMatchObject({
      name: 'UserError',
      message: expect.stringMatching(message),
    });
  });

  test('none on either side is an error that says where it looked', async () => {
    await expect(find({}, {}, { sitemap: true })).rejects.toThrow(
      /Found no sitemap.*sitemap\.xml on head answers HTTP 404/,
    );
  });
});

describe('a crawl', () => {
  test('follows links on the site, and nothing that signs out, is nofollow or is excluded', async () => {
    const elsewhere = await serve({});
    const site = await serve({
      '/shop/': page(`<a href="a">A</a> <a href="a/#top">A</a> <a href="index.html">Home</a> <a href="#">Top</a>
        <a href="a?utm_source=x">A</a> <a href="moved">Old</a> <a href="away">Chat</a> <a href="data">Data</a>
        <a href="${elsewhere.url}/shop/x">Out</a> <a href="/blog">Blog</a> <a href="mailto:a@shop.test">Mail</a>
        <a href="userLogOut">Bye</a> <a href="session/end">Sign out</a> <a href="session/end">⏻</a>
        <a href="vote" rel="ugc NoFollow">Vote</a> <a href="admin/wipe">Wipe</a> <a href="menu.pdf">Menu</a>
        <a href="blog-outline">Catalog outlet</a>
        <script>document.write('<a href="scripted">S</a>')</script>`),
      '/shop/a': linksTo('deep', './'),
      '/shop/moved': (_, response) => response.writeHead(301, { location: '/shop/landed' }).end(),
      '/shop/away': (_, response) => response.writeHead(302, { location: '/forum' }).end(),
      '/shop/data': (_, response) => response.writeHead(200, { 'content-type': 'application/json' }).end('{}'),
      '*': page('A page'),
    });
    const side = `${site.url}/shop?pass=opensesame`;
    const { names, notes } = await findAt(side, side, { crawl: true, exclude: '/admin/**' });
    expect(names).toEqual(['/', '/a', '/blog-outline', '/deep', '/landed', '/scripted']);
    expect(notes).toBe('The crawl skipped what looks like signing out: /session/end, /userLogOut.');
    expect(site.requests.filter(({ url }) => /LogOut|session|vote|admin|menu|^\/blog/.test(url))).toEqual([]);
    expect(elsewhere.requests).toEqual([]);
  });

  test('keeps the links that head broke or added, and names those that were dead already', async () => {
    const base = { '/': linksTo('/dead', '/broken', '/gone'), '/broken': page('B'), '/gone': page('G') };
    const { names, notes } = await find(base, { '/': linksTo('/dead', '/broken', '/typo') }, { crawl: true });
    expect(names).toEqual(['/', '/broken', '/gone (base)', '/typo (head)']);
    expect(notes).toContain('dead links that are not new: /dead.');
  });

  test('passes through pages that are not included', async () => {
    const site = { '/': linksTo('/hub'), '/hub': linksTo('/docs/a'), '/docs/a': page('A') };
    expect((await find(site, site, { crawl: true, include: '/docs/*', maxRoutes: 1 })).names).toEqual(['/docs/a']);
  });

  test('says when it stops early, and then claims no page to be missing', async () => {
    const endless: Pages = {
      '*': ({ url }, response) => response.setHeader('content-type', 'text/html').end(linksTo(`${url}x`)),
    };
    const { names, notes } = await find({ '/': linksTo('/a'), '/a': page('A') }, endless, {
      crawl: true,
      maxRoutes: 3,
    });
    expect(names).toEqual(['/', '/a', '/x (head)']);
    expect(notes).toContain('The crawl of head stopped after 3 pages');
  });

  test('does not drown in the queries of one page', async () => {
    const site = { '/': linksTo(...Array.from({ length: 30 }, (_, tag) => `/?tag=t${tag}`)) };
    const { names, notes } = await find(site, { '/': page('Home') }, { crawl: true });
    expect(names).toHaveLength(11);
    expect(notes).toContain('only 10 queries');
    expect(notes).toContain('no link to follow on head');
  });

  test.each(['crawl', 'sitemap', 'storybook'])('a side that is down stops --%s', async (option) => {
    const [base, head] = await Promise.all([serve({ '/sitemap.xml': sitemap('/a') }), serve({})]);
    await head.close();
    await expect(findAt(base.url, head.url, { [option]: true })).rejects.toMatchObject({
      name: 'UserError',
      message: expect.stringMatching(/refused/i),
    });
  });
});

describe('a Storybook', () => {
  const byId = (...list: { id: string; [field: string]: unknown }[]) =>
    Object.fromEntries(list.map((each) => [each.id, each]));

  test('gives the stories of old and new indexes, without docs and tests', async () => {
    const stories = byId({ id: 'a--one' }, { id: 'b--old' }, { id: 'a--page', parameters: { docsOnly: true } });
    const current = byId(
      { id: 'c--new&odd', type: 'story', subtype: 'story', future: 1 },
      { id: 'a--one', type: 'story' },
      { id: 'a--docs', type: 'docs' },
      { id: 'a--one:clicks', type: 'story', subtype: 'test' },
    );
    const { names, routes } = await find(
      { '/stories.json': JSON.stringify({ v: 3, stories }) },
      { '/index.json': JSON.stringify({ v: 5, entries: current }) },
      { storybook: true },
    );
    expect(names).toEqual(['a--one', 'b--old (base)', 'c--new&odd (head)']);
    expect(routes[2]).toMatchObject({ path: '/iframe.html?id=c--new%26odd&viewMode=story', story: true });
  });

  test.each(['/?path=/story/a--one', '/iframe.html?id=a--one'])(
    'refuses the address of one story, %s',
    async (story) => {
      const { url } = await serve({
        '/index.json': JSON.stringify({ entries: byId({ id: 'a--one' }, { id: 'a--two' }) }),
      });
      await expect(findAt(url, url + story, { storybook: true })).rejects.toThrow(
        'The address of head opens one story',
      );
    },
  );

  test.each([
    ['{"v": 5, "entries": {}}', /lists no stories/],
    ['[{"title": "A search index"}]', /has no "entries"/],
    ['{"v": 5, "entr', /not valid JSON|Mend the file/],
    [page('An app'), /Found no Storybook index/],
  ])('refuses the index %s', async (body, message) => {
    await expect(find({ '/index.json': body }, {}, { storybook: true })).rejects.toThrow(message);
  });
});
