import { page, serve } from '@difftool/testkit';
import { compareServers, notPassing } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { redirect } from '../support.ts';

const withCors = ({ headers }, response) =>
  response
    .writeHead(200, {
      'access-control-allow-origin': headers.origin ?? '*',
      'access-control-allow-credentials': 'true',
    })
    .end();

const cookiesAt = ({ requests }) =>
  [...new Set<string>(requests.flatMap(({ headers }) => headers.cookie || []))].toSorted();

/** Two sides, an API and a stranger, all on one host. Each side's page reaches for all of the others. */
async function neighbours(more = () => ({})) {
  const [api, stranger] = [await serve({ '*': withCors }), await serve({ '*': withCors })];
  const pages = { base: {}, head: {} };
  const sites = { base: await serve(pages.base), head: await serve(pages.head) };
  for (const [side, other] of [
    ['base', sites.head],
    ['head', sites.base],
  ]) {
    const script = `fetch('${api.url}/me', { credentials: 'include' }); fetch('${stranger.url}/data');
      fetch('${other.url}/_data', { credentials: 'include' })`;
    const files = `<img src="${stranger.url}/a.png"><img src="/_moved"><iframe src="${stranger.url}/frame"></iframe><img src="${other.url}/_data">`;
    Object.assign(pages[side], more(side), {
      '/': page(`<h1>Account</h1><div hidden>${files}</div><script>${script}</script>`),
      '/_moved': redirect(`${stranger.url}/b.png`),
      '/_data': withCors,
    });
  }
  return { ...sites, api, stranger };
}

test("a storage state's cookies reach the side and its API, and no other port", async () => {
  const { base, head, api, stranger } = await neighbours();
  const state = JSON.stringify({ cookies: [{ name: 'sid', value: 'head', domain: '127.0.0.1' }] });

  const run = await compareServers(
    base.url,
    head.url,
    { headStorageState: 'state.json' },
    { files: { 'state.json': state } },
  );

  expect(notPassing(run)).toEqual([]);
  expect(new Set(stranger.requests.map(({ url }) => url))).toEqual(new Set(['/a.png', '/b.png', '/frame', '/data']));
  expect([base, head, api, stranger].map(cookiesAt)).toEqual([[], ['sid=head'], ['sid=head'], []]);
});

test("a sign-in's cookies also reach the server that it led to", async () => {
  const provider = await serve({
    '/start': (request, response) =>
      redirect(`/finish${request.url.slice('/start'.length)}`, 302)(
        request,
        response.setHeader('set-cookie', 'nonce=1; Path=/finish'),
      ),
    '/finish': (request, response) =>
      redirect(`${new URL(request.url, 'http://host').searchParams.get('back')}/_done`)(request, response),
  });
  const { base, head, api, stranger } = await neighbours((side) => ({
    '/login': page(`<button onclick="location = '${provider.url}/start?back=' + location.origin">Sign in</button>`),
    '/_done': (request, response) => redirect('/')(request, response.setHeader('set-cookie', `sid=${side}`)),
  }));

  const run = await compareServers(base.url, head.url, { login: { path: '/login', steps: [{ click: 'button' }] } });

  expect(notPassing(run)).toEqual([]);
  expect([base, head, api, stranger, provider].map(cookiesAt)).toEqual([
    ['sid=base'],
    ['sid=head'],
    ['sid=base', 'sid=head'],
    [],
    ['nonce=1'],
  ]);
});
