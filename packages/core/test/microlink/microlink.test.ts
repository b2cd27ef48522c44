import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import { difftool, page, type Pages, pixelAt, readPng, serve } from '@difftool/testkit';
import { type MicrolinkSetup, startMicrolink } from '@difftool/testkit/microlink';
import { expect, test } from 'vitest';

const redirect =
  (location: string): RequestListener =>
  (_, response) =>
    response.writeHead(302, { location }).end();
const answer =
  (status: number, body: string): RequestListener =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end(body);

const SMALL = { viewport: { width: 320, height: 200, deviceScaleFactor: 1 } };

async function start(setup: MicrolinkSetup = {}) {
  const api = await startMicrolink(setup);
  const compare = (base: string, head: string, routes: unknown[], mql: object = SMALL, ...flags: string[]) =>
    difftool(
      [
        base,
        head,
        '--provider',
        'microlink',
        '--routes',
        JSON.stringify(routes),
        '--mql',
        JSON.stringify({ waitForTimeout: 0, ...mql }),
        ...flags,
      ],
      { env: { MICROLINK_ENDPOINT: api.url, MICROLINK_API_KEY: setup.key ?? '' } },
    );
  return { ...api, compare };
}

test('a change at the same address is seen on the next run, and no secret is written', async () => {
  const { compare } = await start({ key: 'key-0123456789' });
  const pages = { '/': page('<h1>Shop</h1>') };
  const [base, head] = await Promise.all([serve({ ...pages }), serve(pages)]);
  const mql = { headers: { 'x-pass': 'open-sesame' } };

  const first = await compare(base.url, head.url, ['/'], mql);
  expect(first.summary).toMatchObject({ provider: 'microlink', exitCode: 0 });
  expect(first.summary.routes).toMatchObject([{ diffPixels: 0, baseSize: { width: 2560, height: 1600 } }]);
  expect(head.requests[0].headers['x-pass']).toBe('open-sesame');

  pages['/'] = page('<h1>Shop</h1>', 'h1{background:navy}');
  const second = await compare(base.url, head.url, ['/'], mql);
  expect([second.code, second.summary.routes[0].status]).toEqual([1, 'changed']);
  const written = ['summary.json', 'report.html'].map((name) => readFileSync(path.join(second.out, name), 'utf8'));
  expect([second.stdout, second.stderr, ...written].join()).not.toMatch(/key-0123456789|open-sesame/);
});

test.each(['top', 'data', 'none'] as const)(
  'broken pages are errors, with the status fields at: %s',
  async (targetFields) => {
    const { compare } = await start({ targetFields });
    const shared: Pages = {
      '/500': answer(500, page('<h1>Sorry</h1>')),
      '/empty': page(''),
      '/account': redirect('/who'),
      '/who': page('<form><input type=password></form>'),
      '/app': page('<h1>App</h1><script>history.replaceState(null, "", "/login")</script>'),
      '/old': redirect('/new'),
      '/new': page('<h1>New</h1><dialog><input type=password></dialog>'),
    };
    const basePages: Pages = { ...shared, '/away': page('<h1>Away</h1>') };
    const base = await serve(basePages);
    basePages['/canonical'] = page(`<link rel=canonical href="${base.url}/canonical"><h1>Page</h1>`);
    const head = await serve({ ...basePages, '/away': redirect(`${base.url}/away`), '/added': page('<h1>Added</h1>') });
    const expected = {
      '/500': 'http-status',
      '/empty': 'blank-page',
      '/account': 'login-wall',
      '/app': 'login-wall',
      '/away': 'same-page',
      '/old': 'unchanged',
      '/canonical': 'unchanged',
      '/added': 'added',
    };

    const { code, summary } = await compare(base.url, head.url, Object.keys(expected));
    expect(
      Object.fromEntries(summary.routes.map(({ route, status, error }) => [route, error?.code ?? status])),
    ).toEqual(expected);
    expect(code).toBe(1);
  },
);

test('a status that nobody tells is a warning', async () => {
  const { compare } = await start({ targetFields: 'none' });
  const pages: Pages = {
    '/': (request, response) =>
      request.headers['user-agent']?.includes('Chrome')
        ? answer(200, page('Shop'))(request, response)
        : request.socket.destroy(),
  };
  const { summary } = await compare((await serve(pages)).url, (await serve(pages)).url, ['/']);
  expect(summary.routes).toMatchObject([{ diffPixels: 0, verdict: 'warning' }]);
});

test('masks, hidden elements, one element, toolbars and variants work', async () => {
  const { compare } = await start();
  const site = (colour: string, toolbars: string): Pages => {
    const square = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'><rect width='40' height='40' fill='${colour}'/></svg>`;
    return {
      '/mask': page(
        `<div class=live style="height:60px;color:${colour}">${colour}</div><img class=live width=40 height=40 src="${square}"> Text`,
      ),
      '/beside': page(`<div class=live>${colour}</div><h1 style="background:${colour}">Text</h1>`),
      '/hide': page(`<div id=ad class=ad>${colour}</div>Text`, '#ad{display:flex!important}'),
      '/element': page(`<p>${colour}</p><main style="width:100px;height:50px;background:teal"></main>`),
      '/toolbar': page(`Text${toolbars}`),
      '/phone': page(
        '<meta name=viewport content="width=device-width">Text',
        '@media(prefers-color-scheme:dark){html{background:#000;color:#fff}}',
      ),
    };
  };
  const base = await serve(site('red', ''));
  const head = await serve(
    site('blue', '<vercel-live-feedback>V</vercel-live-feedback><div data-netlify-deploy-id=1>N</div>'),
  );
  const routes = [
    '/mask',
    '/beside',
    '/hide',
    { path: '/element', element: 'main' },
    '/toolbar',
    { path: '/phone', viewport: 'mobile' },
  ];
  const flags = ['--mask', '.live', '--hide', '.ad', '--viewport', '400x300', '--color-scheme', 'dark'];

  const { summary, out } = await compare(base.url, head.url, routes, {}, ...flags);
  expect(summary.routes).toMatchObject([
    { status: 'unchanged', headSize: { width: 400, height: 300 } },
    { verdict: 'fail' },
    { status: 'unchanged' },
    { status: 'unchanged', headSize: { width: 100, height: 50 } },
    { status: 'unchanged' },
    { status: 'unchanged', headSize: { width: 390, height: 844 } },
  ]);
  expect(pixelAt(readPng(path.join(out, summary.routes[5].outDir!, 'head.png')), 200, 400)).toEqual([0, 0, 0]);
  expect(head.requests.find(({ url }) => url === '/phone')?.headers['user-agent']).toContain('Mobile');
});

test('a pair of different sizes is tried again, until a try repeats the sizes before it', async () => {
  const { compare, calls } = await start();
  const tall = (height: number) => page(`<div style="height:${height}px">Text</div>`);
  const inTurn =
    (...heights: number[]): RequestListener =>
    (request, response) =>
      answer(200, tall(heights.shift() ?? 0))(request, response);
  const base = await serve({ '*': tall(300) });
  const head = await serve({
    '/flaky': inTurn(350, 300),
    '/taller': tall(350),
    '/restless': inTurn(310, 320, 330, 340),
  });

  const { summary } = await compare(base.url, head.url, ['/flaky', '/taller', '/restless']);
  const tries = (route: string) => calls.filter(({ query }) => query.get('url') === head.url + route).length;
  expect(summary.routes.map(({ route, status }) => [status, tries(route)])).toEqual([
    ['unchanged', 2],
    ['size-changed', 2],
    ['size-changed', 3],
  ]);
});

test('a spent quota exits 2, keeps what was compared, and says what to do', async () => {
  const { compare, calls } = await start({ quota: 5 });
  const [base, head] = await Promise.all([serve({ '*': page('Text') }), serve({ '*': page('Text') })]);
  const { code, summary, stdout, stderr } = await compare(base.url, head.url, ['/a', '/b', '/c', '/d', '/e']);
  expect(code).toBe(2);
  expect(summary.routes.map(({ error }) => error?.code)).toEqual([undefined, undefined, 'quota', 'quota', 'quota']);
  expect(stdout + stderr).toMatch(/resets at 2030-01-01 00:00 UTC\.\s+--provider browser/);
  expect(calls).toHaveLength(6);
});

test('an option that Microlink cannot honour exits 2 before any request', async () => {
  const { compare, calls, cdn } = await start();
  const { code, stderr } = await compare(`${cdn.url}/a`, `${cdn.url}/b`, ['/'], {}, '--cookie', 'a=b');
  expect([code, calls.length]).toEqual([2, 0]);
  expect(stderr).toContain('--cookie');
});

test("the header that hides Vercel's toolbar does not cost a page its data from another origin", async () => {
  const { compare } = await start({ key: 'key-0123456789' });
  const api = await serve({ '*': (_, response) => response.setHeader('access-control-allow-origin', '*').end('lime') });
  const script = `fetch('${api.url}').then((answer) => answer.text()).then((text) => { document.body.style.background = text; }).finally(() => document.body.id = 'done')`;
  const toolbar = '<vercel-live-feedback style="position:fixed;inset:0;background:red"></vercel-live-feedback>';
  const site = await serve({ '/': page(`Shop${toolbar}<script>${script}</script>`) });
  const mql = { ...SMALL, waitForSelector: '#done', headers: { 'X-Vercel-Skip-Toolbar': '1' } };
  const { out, summary } = await compare(site.url, site.url, ['/'], mql, '--images', 'all');
  const shot = readPng(readFileSync(path.join(out, summary.routes[0].images.head)));
  expect(pixelAt(shot, 200, 100).slice(0, 3)).toEqual([0, 255, 0]);
});
