// A page that sends a request of every kind through redirects to other servers and back.
import { page, serve } from '@difftool/testkit';
import { listen } from '@difftool/testkit/server';
import { compareServers, LIME, notPassing, svg } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { answer } from '../support.ts';

const FILES = {
  css: ['text/css', '#box{width:200px}'],
  js: ['text/javascript', 'box.style.height = "100px"'],
  svg: ['image/svg+xml', svg('blue')],
  json: ['application/json', '"lime"'],
  html: ['text/html', page('A frame')],
};
const OPEN = { 'access-control-allow-origin': '*' };

/** Sends a request on to the first origin in its `via`, or else answers with the file. */
function relay(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://site');
  const [next, ...rest] = searchParams.getAll('via');
  const query = new URLSearchParams(rest.map((origin) => ['via', origin]));
  if (next) return answer(307, '', { ...OPEN, location: `${next}${pathname}?${query}` })(request, response);
  const [type, body] = FILES[pathname.split('.')[1]] ?? ['text/plain', ''];
  return answer(200, body, { ...OPEN, 'content-type': type })(request, response);
}

const secretsIn = ({ headers }) => [headers['x-key'], headers.cookie, headers.authorization].filter(Boolean).join(' ');

test.each(['chromium', 'firefox', 'webkit on chromium', 'webkit on firefox'] as const)(
  'in %s, a header, a cookie and a password reach their own origin alone, on every hop',
  async (engine) => {
    const [neighbour, far] = [await serve({ '*': relay }), await serve({ '*': relay })];
    const [basePages, headPages] = [{ '*': relay }, { '*': relay }];
    const [base, head] = [await serve(basePages), await serve(headPages)];
    // One is on another port of the same host, and one has another host name.
    const others = [neighbour.url, far.url.replace('127.0.0.1', 'localhost')];
    for (const [pages, { url }] of [
      [basePages, base],
      [headPages, head],
    ]) {
      const via = (...origins) => new URLSearchParams(origins.map((origin) => ['via', origin])).toString();
      const parts = [via(...others), via(...others, url)].map(
        (query) => `<link rel="stylesheet" href="/a.css?${query}"><script src="/a.js?${query}"></script>
        <img src="/a.svg?${query}"><iframe src="/a.html?${query}"></iframe>
        <script>fetch('/a.json?${query}').then((data) => data.json()).then((colour) => (box.style.background = colour));
        fetch('/post.json?${query}', { method: 'POST', body: 'order' })</script>`,
      );
      Object.assign(pages, {
        '/start': answer(302, '', { location: `${others[0]}/page?${via(others[1], url)}` }),
        '/page': page(`<div id="box"></div>${parts.join('')}<img src="${others[0]}/b.svg?${via(url)}">`),
      });
    }

    const config = { routes: ['/start'], headHeader: 'x-key: dummy-header', headCookie: 'sid=dummy-cookie' };
    const run = await compareServers(base.url, head.url.replace('//', '//ann:dummy-password@'), config, { engine });

    expect([notPassing(run), run.image('/start').at(150, 50)]).toEqual([[], LIME]);
    for (const { requests } of [neighbour, far]) {
      const asked = requests.map(({ url }) => url.replace(/\?.*/, ''));
      expect(asked).toEqual(expect.arrayContaining('/page /a.css /a.js /a.svg /a.html /a.json /post.json'.split(' ')));
    }
    expect([base, neighbour, far].flatMap(({ requests }) => requests.map(secretsIn)).filter(Boolean)).toEqual([]);
    const password = `Basic ${btoa('ann:dummy-password')}`;
    // A browser leaves the cookie out of a request that another site has had a hand in.
    expect(new Set(head.requests.map((request) => secretsIn(request).replace(' sid=dummy-cookie', '')))).toEqual(
      new Set([`dummy-header ${password}`]),
    );
    expect(head.requests[0].headers.cookie).toBe('sid=dummy-cookie');
  },
);

test.each(['firefox', 'webkit on chromium'] as const)('in %s, a page that cannot be had says why', async (engine) => {
  const closed = await listen(() => undefined);
  await closed.close();
  const site = await serve({
    '/refused': answer(302, '', { location: closed.url }),
    '/loop': answer(302, '', { location: '/loop' }),
    '/dropped': ({ socket }) => socket.destroy(),
  });
  const config = { routes: ['/refused', '/loop', '/dropped'], header: 'x-key: dummy-header' };

  const { summary } = await compareServers(site.url, site.url, config, { engine });

  expect(summary.routes.map(({ error }) => `${error.code} ${error.message}`)).toEqual(
    ['connection was refused', 'redirects in a loop', 'with no answer'].map((words) =>
      expect.stringMatching(`^unreachable .*${words}`),
    ),
  );
});
