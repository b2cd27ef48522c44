import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { page, serve } from '@difftool/testkit';
import { block, compareServers, compareSites, LIME, notPassing, repeated, svg } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

function expectNowhere(run, secret) {
  const files = readdirSync(run.out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const written = files.map((file) => readFileSync(path.join(file.parentPath, file.name), 'latin1'));
  expect([run.stdout, run.stderr, ...written].filter((output) => output.includes(secret))).toEqual([]);
}

const html = (response, body, headers) =>
  response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(body);
const redirect = (response, location, headers) => response.writeHead(302, { location, ...headers }).end();

test("a side's header, cookie and password reach that side alone", async () => {
  const third = await serve({
    '*': (_, response) =>
      response.writeHead(200, { 'content-type': 'image/svg+xml', 'access-control-allow-origin': '*' }).end(svg('blue')),
  });
  const site = () =>
    serve({
      '/': page(
        `<img src="${third.url}/image.svg"><img src="/moved.svg"><iframe src="${third.url}/frame"></iframe><script>fetch('${third.url}/data'); fetch('/own')</script>`,
      ),
      '/moved.svg': (_, response) => redirect(response, `${third.url}/redirected.svg`),
      '/sitemap.xml': (_, response) => redirect(response, `${third.url}/sitemap.xml`),
      '/own': '',
    });
  const [base, head] = [await site(), await site()];
  const config = {
    headHeader: 'X-Dummy: ${DUMMY}',
    headCookie: 'sid=dummy-cookie',
    mql: { headers: { 'x-both': 'dummy-shared' } },
  };
  const headUrl = head.url.replace('//', '//ann:dummy-password@');
  const setup = { env: { DUMMY: 'dummy-header' } };
  const run = await compareServers(base.url, headUrl, { ...config, routes: repeated('/', 4), concurrency: 1 }, setup);
  await compareServers(base.url, headUrl, { ...config, sitemap: true }, setup);

  expect(notPassing(run)).toEqual([]);
  const secretsSentTo = ({ requests }) =>
    new Set(
      requests.map(({ headers }) =>
        [headers['x-dummy'], headers.cookie, headers.authorization, headers['x-both']].filter(Boolean).join(' '),
      ),
    );
  expect(secretsSentTo(head)).toEqual(
    new Set([`dummy-header sid=dummy-cookie Basic ${btoa('ann:dummy-password')} dummy-shared`]),
  );
  expect(secretsSentTo(base)).toEqual(new Set(['dummy-shared']));
  expect(secretsSentTo(third)).toEqual(new Set(['']));
  expect(new Set(third.requests.map(({ url }) => url))).toEqual(
    new Set(['/image.svg', '/redirected.svg', '/frame', '/data', '/sitemap.xml']),
  );
  for (const secret of ['dummy-header', 'dummy-cookie', 'dummy-password']) expectNowhere(run, secret);
});

/** Sets a cookie and both kinds of storage, and its pages need all three. */
function membersOnly(password) {
  const form = page(
    '<form method="post"><input name="name"><input name="password" type="password"><button>Sign in</button></form>',
  );
  const inside = page(
    `${block('black', 100, 'id=box')}<script>if (localStorage.token && sessionStorage.token) box.style.background = 'lime';
    localStorage.clear(); sessionStorage.clear()</script>`,
  );
  return {
    '/login': async (request, response) => {
      if (new URLSearchParams(await text(request)).get('password') !== password) return html(response, form);
      const script = `<script>localStorage.token = sessionStorage.token = 't'; setTimeout(() => location.replace('/welcome.html'), 500)</script>`;
      return html(response, script, { 'set-cookie': 'session=open; HttpOnly' });
    },
    '/welcome.html': page('Welcome'),
    '/account': (request, response) =>
      request.headers.cookie?.includes('session=open') ? html(response, inside) : redirect(response, '/login'),
  };
}

const LOGIN = {
  path: '/login',
  steps: [
    { fill: '[name=name]', value: 'ann' },
    { fill: '[name=password]', value: '${PASSWORD}' },
    { click: 'button' },
  ],
};

test('a scripted sign-in runs once a side, and every route has it', async () => {
  const routes = repeated('/account', 5);
  const run = await compareSites(
    () => membersOnly('dummy-password'),
    { login: LOGIN, routes, concurrency: 1, cookie: 'theme=dark' },
    { env: { PASSWORD: 'dummy-password' } },
  );
  expect(notPassing(run)).toEqual([]);
  expect(routes.map((route) => run.image(route).at(100, 50))).toEqual(routes.map(() => LIME));
  for (const { requests } of [run.base, run.head])
    expect(requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  expect(run.head.requests.findLast(({ url }) => url.startsWith('/account')).headers.cookie).toContain('theme=dark');
  expectNowhere(run, 'dummy-password');
});

test("a sign-in that is refused is the error of that side's routes", async () => {
  const run = await compareSites(
    (colour) => membersOnly(colour === 'red' ? 'another' : 'dummy-password'),
    { login: LOGIN, routes: repeated('/account', 2) },
    { env: { PASSWORD: 'dummy-password' } },
  );
  const error = {
    side: 'head',
    code: 'step-failed',
    message: expect.stringContaining('Signing in at /login failed. The form is still shown'),
  };
  expect([run.code, ...run.summary.routes.map((route) => route.error)]).toEqual([2, error, error]);
  expect(run.head.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  expectNowhere(run, 'dummy-password');
});

test('a storage state signs a side in, and a side without one meets the login wall', async () => {
  const [base, head] = [await serve(membersOnly('x')), await serve(membersOnly('x'))];
  const state = {
    cookies: [
      {
        name: 'session',
        value: 'open',
        domain: '127.0.0.1',
        path: '/',
        expires: -1,
        httpOnly: true,
        secure: false,
        sameSite: 'Lax',
      },
    ],
    origins: [{ origin: base.url, localStorage: [{ name: 'token', value: 't' }] }],
  };
  const config = { baseStorageState: 'state.json', routes: [{ path: '/account', steps: [{ click: '#box' }] }] };
  const run = await compareServers(base.url, head.url, config, { files: { 'state.json': JSON.stringify(state) } });
  expect(run.route('/account')).toMatchObject({
    baseFinalUrl: `${base.url}/account`,
    error: { side: 'head', code: 'login-wall' },
  });
});

test.each([
  ['is missing', undefined, 'there is no such file'],
  ['is something else', '{"name": "shop"}', 'it has neither "cookies" nor "origins"'],
  [
    'has a cookie with no domain',
    '{"cookies": [{"name": "a", "value": "dummy-value"}]}',
    'cookies.0.domain is missing or wrong',
  ],
])('a storage state that %s ends the run', async (_, content, reason) => {
  const run = await compareSites(
    () => ({ '/': 'Text' }),
    { storageState: 'state.json' },
    { files: content && { 'state.json': content } },
  );
  expect([run.code, run.stderr]).toEqual([
    2,
    expect.stringContaining(`Cannot read the storage state state.json: ${reason}`),
  ]);
});
