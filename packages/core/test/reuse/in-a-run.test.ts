import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { page, serve } from '@difftool/testkit';
import { svg } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { resultOf, reusedIn, withOneCache } from './support.ts';

const running = (script) => page(`<h1>The shop is open</h1><script>${script}</script>`);
const withRoutes = (base, head, routes) => [base.url, head.url, '--routes', JSON.stringify(routes)];
const filesIn = ({ cache }) =>
  existsSync(path.join(cache, 'shots'))
    ? readdirSync(path.join(cache, 'shots')).map((name) => path.join(cache, 'shots', name))
    : [];

test('a page is loaded whenever the same answers might not give the same shot', async () => {
  const open = (_, response) => response.writeHead(200, { 'access-control-allow-origin': '*' }).end('1');
  const other = await serve({ '/data': open, '/logo.svg': svg('navy') });
  let visits = 0;
  const doubtful = {
    '/socket': running(`new WebSocket('ws://' + location.host + '/plain')`),
    '/post': running(`fetch('/plain', { method: 'POST' })`),
    '/foreign-data': running(`fetch('${other.url}/data')`),
    '/random': running('crypto.getRandomValues(new Uint8Array(1))'),
    '/worker': running(`new Worker(URL.createObjectURL(new Blob([''])))`),
    '/missing-file': page('<h1>The shop is open</h1><img src="/gone.png">'),
    '/counting': (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(running(`// ${visits++}`)),
  };
  const pages = {
    ...doubtful,
    '/plain': running(''),
    '/foreign-image': page(`<h1>The shop is open</h1><img src="${other.url}/logo.svg">`),
    '/throws': running('throw new Error("No analytics")'),
  };
  const args = withRoutes(await serve(pages), await serve(pages), Object.keys(pages));
  const run = withOneCache();
  const never = Object.fromEntries(Object.keys(doubtful).map((route) => [route, '']));

  expect(reusedIn(await run(args))).toEqual({ ...never, '/plain': 'head', '/foreign-image': 'head', '/throws': '' });
  // Two loads have by now thrown the same error.
  const always = { '/plain': 'base head', '/foreign-image': 'base head', '/throws': 'base head' };
  expect(reusedIn(await run(args))).toEqual({ ...never, ...always });
});

test('an edit to one chunk of a bundle loads only the pages that use it or show its name', async () => {
  const bundle = (cart, entry, text) => ({
    '*': page(`<h1></h1><script type="module" src="/index-${entry}.js"></script>`),
    [`/index-${entry}.js`]: `const chunks = { cart: './cart-${cart}.js', home: './home-Ab3dEf7h.js' };
      const name = location.pathname.slice(1);
      document.querySelector('h1').append(name in chunks ? (await import(chunks[name])).default : chunks.cart);`,
    [`/cart-${cart}.js`]: `export default '${text}';`,
    '/home-Ab3dEf7h.js': `export default 'Welcome home';`,
  });
  const base = await serve(bundle('B1x9kQ2z', 'Cq81LmZ0', 'Your cart'));
  const head = await serve(bundle('Dd4tY7wP', 'E5nV0sRu', 'Your basket'));

  const { summary } = await withOneCache()(withRoutes(base, head, ['/home', '/cart', '/names']));

  expect(summary.routes.map(({ status, reused }) => [status, reused])).toEqual([
    ['unchanged', ['head']],
    ['changed', []],
    ['changed', []],
  ]);
});

test('what base handed its page is not sent to head, and is not kept', async () => {
  const handing = (token) => ({
    '/': running(
      `fetch('/start').then((r) => r.text()).then((token) => fetch('/data', { headers: { 'x-token': token } }))`,
    ),
    '/start': token,
    '/data': '1',
  });
  const [base, head] = [await serve(handing('of-base-alone')), await serve(handing('of-head-alone'))];
  const run = withOneCache();

  await run([base.url, head.url]);

  expect(JSON.stringify(base.requests)).toContain('of-base-alone');
  expect(JSON.stringify(head.requests)).not.toContain('of-base-alone');
  expect(filesIn(run)).toEqual([]);
});

test('nothing of a run that signs in is kept, and nothing of a side that is sent a key', async () => {
  const [base, head] = [
    await serve({ '/': page('<h1>Open to all</h1>') }),
    await serve({ '/': page('<h1>A secret</h1>') }),
  ];
  const run = withOneCache();

  await run([base.url, head.url, '--cookie', 'session=0123456789abcdef']);
  expect(filesIn(run)).toEqual([]);

  const { out } = await run([base.url, head.url, '--head-header', 'x-vercel-protection-bypass: 0123456789abcdef']);
  const pictures = filesIn(run).filter((file) => /png|bin/.test(path.extname(file)));
  expect(pictures.map((file) => readFileSync(file))).toEqual([readFileSync(path.join(out, 'base.png'))]);
  expect(JSON.stringify(base.requests)).not.toContain('bypass');
});

test('two runs at once, and then damage to any kind of file, change no result', async () => {
  const base = await serve({ '/': page('<h1>Hello</h1>'), '/same': page('<h1>The same</h1>') });
  const head = await serve({ '/': page('<h1>Hello</h1>', 'h1{color:red}'), '/same': page('<h1>The same</h1>') });
  const args = withRoutes(base, head, ['/', '/same']);
  const run = withOneCache();
  const expected = resultOf(await run([...args, '--no-cache']));

  for (const result of await Promise.all([run(args), run(args)])) expect(resultOf(result)).toEqual(expected);
  for (const extension of ['.bin', '.gz', '.png', '.json']) {
    const files = filesIn(run).filter((file) => file.endsWith(extension));
    expect(files).not.toEqual([]);
    for (const file of files) writeFileSync(file, readFileSync(file).subarray(0, 60));
    expect(resultOf(await run(args))).toEqual(expected);
  }
  const mended = await run(args);
  expect(reusedIn(mended)).toEqual({ '/': 'base head', '/same': 'base head' });
  expect(resultOf(mended)).toEqual(expected);
});

test('a shared file that the server answers with "not modified" spares loads too, and an edit to it is seen', async () => {
  const routes = Array.from({ length: 8 }, (_, at) => `/page-${at}`);
  const site = (colour) =>
    serve({
      '*': page('<link rel="stylesheet" href="/site.css"><h1>The shop is open</h1>'),
      '/site.css': ({ headers }, response) =>
        headers['if-none-match']
          ? response.writeHead(304).end()
          : response
              .writeHead(200, { 'content-type': 'text/css', etag: '"1"', 'cache-control': 'no-cache' })
              .end(`h1 { color: ${colour} }`),
    });
  const [base, same, edited] = [await site('navy'), await site('navy'), await site('red')];
  const outcomes = async (head) => {
    const { summary } = await withOneCache()([...withRoutes(base, head, routes), '--concurrency', '1']);
    return summary.routes.map(({ status, reused }) => [status, reused]);
  };

  expect(await outcomes(same)).toEqual(routes.map(() => ['unchanged', ['head']]));
  expect(base.requests.some(({ headers }) => headers['if-none-match'])).toBe(true);
  expect(await outcomes(edited)).toEqual(routes.map(() => ['changed', []]));
});

test('a variant that head serves only now and then is seen, although the load after it gets the usual page', async () => {
  const styled = (body) => page(`<link rel="stylesheet" href="/site.css"><h1>The shop is open</h1>${body}`);
  const site = (first) => {
    const inTurn = (type, usual, rare) => {
      let nth = 0;
      return (_, response) =>
        response.writeHead(200, { 'content-type': type }).end(first && nth++ === 0 ? rare : usual);
    };
    const showsData = `<p></p><script>fetch('/offer').then(async (r) => (document.querySelector('p').className = await r.text()))</script>`;
    return serve({
      '/document': inTurn('text/html', styled('<p></p>'), styled('<p class="sale"></p>')),
      '/data': styled(showsData),
      '/offer': inTurn('text/plain', 'usual', 'sale'),
      '/site.css': '.sale { height: 400px; background: crimson }',
    });
  };
  const run = async (...flags) =>
    withOneCache()([...withRoutes(await site(false), await site(true), ['/document', '/data']), ...flags]);

  const [cached, plain] = [resultOf(await run()), resultOf(await run('--no-cache'))];

  expect(plain.routes.map(({ verdict }) => verdict)).toEqual(['warning', 'warning']);
  expect(cached.routes.map(({ verdict, notes, images }) => ({ verdict, notes, images }))).toEqual(
    plain.routes.map(({ verdict, notes, images }) => ({ verdict, notes, images })),
  );
});

test('capture saves the same bytes from a remembered page as from a loaded one', async () => {
  const list = `<ul class="list" style="height:60px;overflow:auto">${'<li>A fern</li>'.repeat(12)}</ul>`;
  const site = await serve({ '/': page(`<h1 class="title">The shop is open</h1>${list}`) });
  const run = withOneCache();
  const capture = async (...flags) => {
    const { out } = await run(['capture', site.url, '--out', 'shots', '--now', '2027-01-01', ...flags]);
    return Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(path.join(out, name), 'base64')]));
  };
  const loads = () => site.requests.filter(({ headers }) => headers['accept-encoding']?.includes('deflate')).length;

  const loaded = await capture();
  const before = loads();
  expect(await capture()).toEqual(loaded);
  expect(loads()).toBe(before);
  expect(await capture('--no-cache')).toEqual(loaded);
  expect(loads()).toBeGreaterThan(before);
});

test("a Storybook's random bytes are the same on every load, so its stories are reused, and an edit is still seen", async () => {
  const story = (words) =>
    running(`Object.assign(window, { CONFIG_TYPE: 'PRODUCTION', STORIES: [] });
      document.querySelector('h1').append(crypto.getRandomValues(new Uint32Array(2)).join(), '${words}')`);
  const base = await serve({ '/same': story(''), '/edited': story('') });
  const head = await serve({ '/same': story(''), '/edited': story(' and more') });
  const args = withRoutes(base, head, ['/same', '/edited']);

  const [cached, plain] = [await withOneCache()(args), await withOneCache()([...args, '--no-cache'])];

  expect(reusedIn(cached)).toEqual({ '/same': 'head', '/edited': '' });
  expect(plain.summary.routes.map(({ status }) => status)).toEqual(['unchanged', 'changed']);
  expect(resultOf(cached)).toEqual(resultOf(plain));
});
