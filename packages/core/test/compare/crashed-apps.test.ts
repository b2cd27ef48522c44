import { expect, test } from 'vitest';
import { difftool, page, serve } from '@difftool/testkit';
import { answer, byRoute } from '../support.ts';

const app = (script: string, placeholder = 'Loading…', nav = '') =>
  page(`${nav}<main>${placeholder}</main><script>const main = document.querySelector('main'); ${script}</script>`);
const NAV = '<nav>Home Orders</nav>';
const RENDER = 'main.innerHTML = "<h1>Orders</h1><p>Two ferns and a cactus, sent on Monday.</p>";';
const FETCH = `fetch('/orders.json?key=1').then((answer) => answer.ok && (${RENDER.slice(0, -1)}));`;

async function compare(base, head, ...flags: string[]) {
  const sides = await Promise.all([serve(base), serve(head)]);
  const routes = Object.keys(base).filter((route) => !route.endsWith('.json'));
  return difftool([...sides.map((side) => side.url), '--routes', routes.join('\n'), ...flags]);
}

test('an app that lost its content to a failure on head is an error that names the failure', async () => {
  const { code, summary } = await compare(
    {
      '/thrown': app(RENDER, '', NAV),
      '/logged': app(RENDER, '', NAV),
      '/data': app(FETCH, '', NAV),
      '/orders.json': '[]',
    },
    {
      '/thrown': app(`missing(); ${RENDER}`, '', NAV),
      '/logged': app('console.error(new TypeError("no orders"))', '', NAV),
      '/data': app(FETCH, '', NAV),
      '/orders.json': answer(500),
    },
  );

  const failure = (cause: string) => ({ side: 'head', code: 'broken-asset', message: expect.stringContaining(cause) });
  expect([code, byRoute(summary, 'error')]).toEqual([
    1,
    {
      '/thrown': failure('ReferenceError: missing is not defined'),
      '/logged': failure('TypeError: no orders'),
      '/data': failure('/orders.json (HTTP 500)'),
    },
  ]);
});

test('an app that crashed alike on both sides is an error', async () => {
  const pages = {
    '/word': app('missing()'),
    '/open': app('new EventSource("/stream.json"); missing()'),
    '/stream.json': () => undefined,
    '/spinner': app('missing()', '<div class="spinner" style="width:40px;height:40px;border:4px solid"></div>'),
    '/bundle': page('<main>Loading…</main><script src="/gone.js"></script>'),
    '/screen': app('missing()', 'Application error: a client-side exception has occurred.'),
  };

  const { summary } = await compare(pages, pages);

  const stalled = { code: 'blank-page', message: expect.stringContaining('missing is not defined') };
  const lostBundle = { code: 'blank-page', message: expect.stringContaining('/gone.js (HTTP 404)') };
  expect(summary.routes.map((route) => route.error)).toMatchObject([stalled, stalled, stalled, lostBundle, stalled]);
});

test('a failure that did no harm is at most a note, and content may be removed on purpose', async () => {
  const throwing = app(`${RENDER} missing()`);
  const { code, summary } = await compare(
    { '/both': throwing, '/head': app(RENDER), '/cut': app(`${RENDER} missing()`, '', NAV) },
    { '/both': throwing, '/head': throwing, '/cut': app('missing()', 'No orders.', NAV) },
  );

  expect([code, byRoute(summary, 'error'), byRoute(summary, 'notes')]).toEqual([
    0,
    { '/both': null, '/head': null, '/cut': null },
    {
      '/both': [],
      '/head': ['Failed on head alone: ReferenceError: missing is not defined'],
      '/cut': [],
    },
  ]);
});

test('sound pages with the failures that most sites have are not errors', async () => {
  const anonymous = (content: string) => app('fetch("/me.json")', content);
  const same = {
    '/wait': anonymous('Please wait for our email. We sent you a link.'),
    '/designed': anonymous('Something went wrong. <a href="/">Go home</a>'),
    '/docks': anonymous('Loading docks'),
    '/uploader': anonymous('<div class="file-uploader" style="height:40px;border:4px solid"></div>'),
    '/down': app(`${RENDER} fetch('/down.json')`),
    '/me.json': answer(401),
    '/down.json': answer(503),
  };

  const { code, summary } = await compare(
    { ...same, '/built': app(`${RENDER} fetch('/build-1.json'); e()`, '', NAV) },
    { ...same, '/built': app(`fetch('/build-2.json'); t()`, 'No orders.', NAV) },
  );

  expect([code, summary.routes.flatMap((route) => route.notes)]).toEqual([
    0,
    ['Did not load: fetch /down.json (HTTP 503).'],
  ]);
});

test('what a failed request takes from a reload of base is not taken for noise', async () => {
  let asked = 0;
  const orders = app(
    `fetch('/orders.json').then((answer) => answer.text()).then((text) => (main.textContent = text))`,
    '-',
    NAV,
  );
  const flaky = (request, response) =>
    (asked++ ? answer(500, '-') : answer(200, 'Two ferns and a cactus: $38'))(request, response);

  const { summary } = await compare(
    { '/': orders, '/orders.json': flaky },
    { '/': orders, '/orders.json': answer(200, 'Two ferns and a cactus: $83') },
  );

  expect([asked, summary.routes[0]]).toMatchObject([2, { status: 'changed', ignored: [] }]);
});

test("an error's message gives away no secret and no query", async () => {
  const leak = `${RENDER} throw new Error(location.href + '?token=unknown-secret ' + '.'.repeat(180) + document.cookie)`;

  const { summary } = await compare(
    { '/': app(RENDER) },
    { '/': app(leak) },
    '--cookie',
    'id=hush-hush-hush-hush-hush',
  );

  expect(summary.routes[0].notes).toEqual([expect.stringContaining('Error: / ...')]);
  expect(JSON.stringify(summary)).not.toMatch(/hush|unknown-secret/);
});

test('one declaration in a page is one cause, and rows that went together share a line', async () => {
  const cells = [1, 2, 3].map((size) => `<p style="margin:0" class="cell size-${size}">Cell ${size}</p>`).join('');
  const sizes = '.size-1{padding:1px} .size-2{padding:2px} .size-3{padding:3px}';
  const list = (rows: string[]) => page(`<h1>List</h1><ul>${rows.map((row) => `<li>${row}</li>`).join('')}</ul>`);

  const { summary, stdout } = await compare(
    { '/padded': page(cells, sizes), '/list': list(['Fern', 'Cactus', 'Ivy', 'Palm']) },
    { '/padded': page(cells, `${sizes} p.cell{padding:9px}`), '/list': list(['Fern']) },
  );

  expect(summary.causes.filter((cause) => cause.type === 'style')).toMatchObject([{ selector: 'p.cell', to: '9px' }]);
  expect(stdout.match(/li +removed.*/g)).toEqual([expect.stringMatching(/removed "\w+".*\(and 2 like it\) +\/list/)]);
});
