import { expect, test } from 'vitest';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';

/** Shows its orders, or its empty or error state, in `colours`. */
const ordersPage = (api, colours = {}) =>
  page(`<h1>Orders</h1><main></main><script>
    const show = (state, text) => document.querySelector('main').innerHTML =
      '<p style="height:150px;background:' + (${JSON.stringify(colours)}[state] ?? 'silver') + '">' + text + '</p>';
    fetch('${api}/api/orders?page=1', { headers: { 'x-app': '1' } }).then(async (response) => {
      if (!response.ok) return show('error', 'Something went wrong');
      const orders = await response.json();
      orders.length ? show('list', orders.join()) : show('empty', 'No orders yet');
    });
  </script>`);

const run = (base, head, config, files = {}) =>
  difftool([base.url, head.url, '--viewport', '400x300'], {
    cwd: scratchFolder({ ...files, 'microlink-difftool.json': JSON.stringify(config) }),
  });

const verdicts = ({ routes }) =>
  routes.map(({ route, part, status }) => [route, part, status].filter(Boolean).join(' '));
const requestsFor = (site, path) => site.requests.filter(({ url }) => url.startsWith(path));

test("mocks give fixed data from another origin, and a route's own give its empty and error states", async () => {
  const api = await serve({});
  const base = await serve({ '/': ordersPage(api.url) });
  const head = await serve({ '/': ordersPage(api.url, { empty: 'red' }) });
  const url = '/api/orders';

  const { summary } = await run(
    base,
    head,
    {
      header: 'x-token: for-the-sides',
      mocks: [
        { url, method: 'POST', status: 500 },
        { url: '**/api/*', file: 'orders.json' },
      ],
      routes: [
        '/',
        { path: '/', name: 'empty', mocks: [{ url, json: [] }] },
        { path: '/', name: 'error', mocks: [{ url, status: 503 }] },
      ],
    },
    { 'orders.json': '["fern"]' },
  );

  expect(verdicts(summary)).toEqual(['/ unchanged', '/ empty changed', '/ error unchanged']);
  expect(summary.routes.flatMap(({ notes }) => notes)).toEqual([]);
  expect(api.requests).toEqual([]);
  expect(requestsFor(head, '/').filter(({ headers }) => headers['x-token'] !== 'for-the-sides')).toEqual([]);
});

test("a mock ends with its route, never takes the page's own place, and is reported when nothing asks for it", async () => {
  const [base, head] = await Promise.all(
    [{}, { list: 'red' }].map((colours) => serve({ '/api/orders': '["live"]', '*': ordersPage('', colours) })),
  );

  const { summary } = await run(base, head, {
    concurrency: 1,
    routes: [
      { path: '/a', mocks: [{ url: '**', json: [] }] },
      '/b',
      { path: '/c', mocks: [{ url: '/api/odrers', json: [] }] },
    ],
  });

  expect(verdicts(summary)).toEqual(['/a unchanged', '/b changed', '/c changed']);
  expect(requestsFor(head, '/a').some(({ url }) => url === '/a')).toBe(true);
  expect(summary.routes[2].notes.join()).toContain('No request matched the mock /api/odrers');
});

test.each([
  [{ url: '/a', file: '../secret.json' }, 'outside the working directory'],
  [{ url: '/a', file: '.env' }, 'is hidden'],
  [{ url: '/a', file: 'lost.json' }, 'There is no mock file lost.json'],
  [{ url: '/a', json: [], body: '' }, 'only one of'],
])('the mock %j is refused', async (mock, message) => {
  const site = await serve({ '/': page('Home') });
  const { code, stderr } = await run(site, site, { mocks: [mock] }, { '.env': 'KEY=1' });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('steps take text and role selectors', async () => {
  const form = (colour) =>
    page(`<label>Name <input></label><button onclick="next.hidden = false">Save draft</button>
      <button id="next" hidden onclick="this.style = 'width:300px;height:200px;background:${colour}'">Publish</button>`);
  const [base, head] = await Promise.all(['teal', 'red'].map((colour) => serve({ '/': form(colour) })));
  const steps = [
    { fill: 'role=textbox[name="Name"]', value: 'Fern' },
    { click: 'text=save DRAFT' },
    { wait: 'text="Publish"' },
    { click: 'role=button[name="Publish"]' },
  ];

  expect(verdicts((await run(base, head, { routes: [{ path: '/', steps }] })).summary)).toEqual(['/ changed']);
});
