import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { difftool, page, readPng, REPOSITORY, scratchFolder, serve } from '@difftool/testkit';
import { answer, byRoute, filesIn } from '../support.ts';

const box = (size: number) => page(`<h1>Shop</h1><div style="width:${size}px;height:${size}px;background:#000"></div>`);

test('a command written for microlinkhq/difftool gives its fields, folders and verdicts', async () => {
  const base = await serve({ '/docs/': box(0), '/docs/help/faq': box(0), '/docs/pricing': box(0) });
  const head = await serve({ '/': box(0), '/help/faq': box(100), '/pricing': box(400) });

  const run = await difftool([
    '--base',
    `${base.url}/docs/`,
    '--head',
    head.url,
    '--routes',
    '- /\n- "help/faq"\n- /pricing',
  ]);

  expect(run.code).toBe(1);
  expect(run.summary).toMatchObject({
    version: 1,
    base: `${base.url}/docs/`,
    head: head.url,
    provider: 'browser',
    threshold: 0.001,
    warningThreshold: 0.02,
    pixelThreshold: 0.1,
    verdict: 'fail',
    passed: false,
    exitCode: 1,
    counts: { pass: 1, warning: 1, fail: 1 },
    routes: [
      {
        route: '/',
        status: 'unchanged',
        verdict: 'pass',
        passed: true,
        diffPixels: 0,
        outDir: 'root',
        viewport: '1280x800',
        colorScheme: 'light',
        locale: 'en-US',
      },
      {
        route: 'help/faq',
        baseUrl: `${base.url}/docs/help/faq`,
        headUrl: `${head.url}/help/faq`,
        verdict: 'warning',
        passed: true,
        diffPixels: 10_000,
        totalPixels: 1_024_000,
        diffRatio: 10_000 / 1_024_000,
        outDir: 'help-faq',
      },
      { route: '/pricing', status: 'changed', verdict: 'fail', passed: false, diffPixels: 160_000, outDir: 'pricing' },
    ],
  });
  expect(filesIn(path.join(run.out, 'pricing'))).toEqual(['base.png', 'diff.png', 'head.png', 'review.png']);
  expect(readPng(path.join(run.out, 'pricing/head.png'))).toMatchObject({ width: 1280, height: 800 });
  expect(run.stdout.match(/^\S (pass|warning|fail) +\S+/gm)?.map((row) => row.split(/ +/)[2])).toEqual([
    '/pricing',
    'help/faq',
    '/',
  ]);
  expect(run.stdout).toContain('diff-output/pricing/review.png');
  expect(run.stderr).toMatch(/^base .*a live site\nhead .*a live site\nprovider browser +because no Microlink API key/);
});

test("one route lies in --out itself, and a side's query is sent but never shown", async () => {
  const site = await serve({ '/p': box(10) });
  const host = site.url.replace('http://127.0.0.1', 'localhost');

  const run = await difftool([
    `${site.url}?token=hush-hush`,
    `${host}/?token=hush-hush`,
    '--routes',
    '/p?x=1',
    '--out',
    'deep/er',
  ]);

  expect(run.summary.routes).toMatchObject([
    { outDir: '.', headUrl: `http://${host}/p?x=1`, headFinalUrl: `http://${host}/p?x=1`, verdict: 'pass' },
  ]);
  expect(site.requests.filter(({ url }) => url.startsWith('/p')).map(({ url }) => url)).toEqual([
    '/p?x=1&token=hush-hush',
    '/p?x=1&token=hush-hush',
  ]);
  expect(run.stdout).toContain('deep/er/review.png');
  const written = ['summary.json', 'report.html', 'history.json'].map((name) =>
    readFileSync(path.join(run.out, name), 'utf8'),
  );
  expect([run.stdout, run.stderr, ...written].join()).not.toContain('hush-hush');
});

test('a route may name another path on head, its own limits, and its own viewports', async () => {
  const base = await serve({ '/old': box(0), '/loose': box(0), '/sizes': box(0) });
  const head = await serve({ '/new': box(0), '/loose': box(400), '/sizes': box(0) });
  const routes = [
    { path: '/old', headPath: '/new' },
    { path: '/loose', threshold: '50%' },
    { path: '/sizes', viewport: ['300x200', '300x200@2'] },
  ];

  const { summary } = await difftool([base.url, head.url, '--routes', JSON.stringify(routes)]);

  expect(summary.routes).toMatchObject([
    { route: '/old', headUrl: `${head.url}/new`, verdict: 'pass', notes: [] },
    { route: '/loose', status: 'changed', verdict: 'pass' },
    { route: '/sizes', viewport: '300x200', outDir: 'sizes-300x200', headSize: { width: 300, height: 200 } },
    { route: '/sizes', viewport: '300x200@2', outDir: 'sizes-300x200-2', headSize: { width: 600, height: 400 } },
  ]);
});

test('two built sites are compared page by page, and neither follows a link out of its root', async () => {
  const shared = {
    'index.html': box(0),
    'a.html': box(0),
    'b/index.html': page('<link rel="stylesheet" href="b.css"><p>b</p>'),
    'ü #1.html': box(0),
  };
  const cwd = scratchFolder({
    ...Object.fromEntries(
      Object.entries(shared).flatMap(([name, html]) => [
        [`old/${name}`, html],
        [`new/${name}`, html],
      ]),
    ),
    'old/b/b.css': 'p{color:#000}',
    'new/b/b.css': 'p{background:#000}',
    'old/gone.html': box(0),
    'new/fresh.html': box(0),
    'old/manifest.json': '{ not json',
    'outside.html': box(50),
  });
  symlinkSync(path.join(cwd, 'outside.html'), path.join(cwd, 'new/linked.html'));

  const { summary } = await difftool(['old', 'new', '--out', 'new/result'], { cwd });
  const again = await difftool(
    ['old', 'new', '--out', 'new/result', '--routes', '/linked', '--routes', '/result/report'],
    { cwd },
  );

  expect(byRoute(summary, 'status')).toEqual({
    '/': 'unchanged',
    '/a': 'unchanged',
    '/b': 'changed',
    '/fresh': 'added',
    '/gone': 'removed',
    '/ü %231': 'unchanged',
  });
  expect(byRoute(summary, 'verdict')).toMatchObject({ '/fresh': 'pass', '/gone': 'warning' });
  expect(summary.routes[1]).toMatchObject({ baseUrl: 'old/a', headFinalUrl: 'new/a' });
  expect(summary.notes).toEqual([expect.stringContaining('linked.html')]);
  expect(again.summary.routes.map((route) => route.error?.code)).toEqual(['http-status', 'http-status']);
});

test('--spa and --mount serve an app as its host would', async () => {
  const app = (text: string) => ({
    html: page('<h1></h1><script src="/docs/app.js"></script>'),
    js: `document.querySelector('h1').append('${text}' + location.pathname)`,
  });
  const cwd = scratchFolder({
    'old/index.html': app('a').html,
    'old/app.js': app('a').js,
    'new/index.html': app('b').html,
    'new/app.js': app('b').js,
  });

  const { summary } = await difftool(['old', 'new', '--spa', '--mount', '/docs/', '--routes', '/deep/link'], { cwd });

  expect(summary.routes).toMatchObject([{ status: 'changed', error: null, notes: [] }]);
  expect(summary.causes).toMatchObject([{ type: 'text', from: 'a/docs/deep/link', to: 'b/docs/deep/link' }]);
});

test('a site is compared with one image', async () => {
  const site = await serve({ '/': box(30) });
  const first = await difftool([site.url, site.url]);

  const { summary } = await difftool([path.join(first.out, 'head.png'), site.url]);

  expect(summary.routes).toMatchObject([{ route: '/', status: 'unchanged' }]);
});

test('--wait holds the run until a side is up', async () => {
  const base = await serve({ '/': box(0) });
  const reserved = await serve({});
  await reserved.close();
  const late = createServer((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(box(0)),
  );
  onTestFinished(() => void late.close());

  const running = difftool([base.url, reserved.url, '--wait', '60']);
  await sleep(2500);
  late.listen(Number(new URL(reserved.url).port), '127.0.0.1');

  expect((await running).summary.routes).toMatchObject([{ status: 'unchanged' }]);
});

test('the example ends in warnings, with its causes named', async () => {
  const run = await difftool(['base', 'head'].map((side) => path.join(REPOSITORY, 'examples/shop', side)));

  expect([run.code, run.summary.verdict]).toEqual([0, 'warning']);
  expect(new Set(run.summary.causes.map((cause) => cause.type))).toEqual(new Set(['style', 'text', 'added']));
  expect(run.stdout).toMatch(/^Causes\n/);
  expect(existsSync(path.join(run.out, 'report.html'))).toBe(true);
});

test('a secret that a page shows reaches no output, not even as an excerpt', async () => {
  const echo = (request, response) =>
    answer(200, page(`<h1>Token</h1><p>${request.headers['x-token'] ?? 'none'}`))(request, response);
  const [base, head] = [await serve({ '/': echo }), await serve({ '/': echo })];
  const TOKEN = `hush-${'0123456789'.repeat(12)}`;

  const run = await difftool([base.url, head.url, '--head-header', 'x-token: ${TOKEN}'], { env: { TOKEN } });

  expect(run.summary.causes).toMatchObject([{ from: 'none', to: '***' }]);
  expect(run.stdout + run.stderr + readFileSync(path.join(run.out, 'report.html'), 'utf8')).not.toContain('hush-0');
});

test('an empty list of routes means /, and the run says so', async () => {
  const [base, head] = await Promise.all([serve({ '/': page('<h1>a</h1>') }), serve({ '/': page('<h1>a</h1>') })]);

  const { summary } = await difftool([base.url, head.url, '--routes', '']);

  expect(summary).toMatchObject({
    notes: ['The list of routes is empty, so only / was taken.'],
    routes: [{ route: '/' }],
  });
});
