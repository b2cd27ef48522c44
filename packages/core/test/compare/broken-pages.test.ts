import { expect, test } from 'vitest';
import { difftool, page, serve } from '@difftool/testkit';
import { answer, filesIn, redirect } from '../support.ts';

const FINE = page('<h1>Shop</h1><button>Buy</button>');
const SIGN_IN = page('<form><input name="user"><input type="password"><button>Sign in</button></form>');

const compare = (base, head, routes, ...flags) =>
  difftool([base.url, head.url, '--routes', JSON.stringify(routes), ...flags]);
const outcomes = (summary) =>
  Object.fromEntries(
    summary.routes.map((route) => [route.route, `${route.verdict} ${route.error?.code ?? route.status}`]),
  );

test('a page that is broken alike on both sides is an error, unless it is expected', async () => {
  const pages = {
    '/500': answer(500, FINE),
    '/404': answer(404, FINE),
    '/401': answer(401, FINE),
    '/account': redirect('/login'),
    '/members': redirect('/gate'),
    '/login': page('<h1>Please sign in</h1>'),
    '/gate': SIGN_IN,
    '/empty': answer(200),
    '/empty-500': answer(500),
    '/expected': answer(404, FINE),
    '/fine': FINE,
  };
  const [base, head] = [await serve(pages), await serve(pages)];

  const { summary, code, stdout } = await compare(base, head, [
    ...Object.keys(pages).filter((route) => route !== '/expected'),
    { path: '/expected', status: 404 },
  ]);

  expect(outcomes(summary)).toEqual({
    '/500': 'fail http-status',
    '/404': 'fail http-status',
    '/401': 'fail login-wall',
    '/account': 'fail login-wall',
    '/members': 'fail login-wall',
    '/login': 'pass unchanged',
    '/gate': 'pass unchanged',
    '/empty': 'fail blank-page',
    '/empty-500': 'fail http-status',
    '/expected': 'pass unchanged',
    '/fine': 'pass unchanged',
  });
  expect(code).toBe(1);
  expect(summary.routes[0]).toMatchObject({ status: 'error', diffRatio: 1, passed: false });
  expect(stdout).toContain(`base ${base.url}/500: It answered HTTP 500`);
  expect(stdout).toContain(`head ${head.url}/500: It answered HTTP 500`);
  expect(stdout).toContain(`a sign-in page, ${head.url}/login`);
});

test('a page that is wrong on one side', async () => {
  const styled = page('<link rel="stylesheet" href="/site.css"><h1>Shop</h1>');
  const tracked = page('<script src="/never.js"></script><h1>Shop</h1>');
  const base = await serve({
    '/lost': FINE,
    '/styled': styled,
    '/site.css': 'h1{}',
    '/tracked': tracked,
    '/moved': FINE,
    '/slash': FINE,
    '/to-base': FINE,
    '/mended': answer(500, FINE),
    '/soft': answer(404, FINE),
  });
  const head = await serve({
    '/new': FINE,
    '/new-but-broken': answer(500, FINE),
    '/styled': styled,
    '/tracked': tracked,
    '/moved': redirect('/elsewhere'),
    '/elsewhere': FINE,
    '/slash': redirect('/slash/'),
    '/slash/': FINE,
    '/to-base': redirect(`${base.url}/to-base`, 308),
    '/mended': FINE,
    '/soft': FINE,
  });

  const { summary } = await compare(base, head, [
    '/new',
    '/new-but-broken',
    '/lost',
    '/styled',
    '/tracked',
    '/moved',
    '/slash',
    '/to-base',
    '/mended',
    { path: '/soft', status: 404 },
  ]);

  expect(outcomes(summary)).toEqual({
    '/new': 'pass added',
    '/new-but-broken': 'fail http-status',
    '/lost': 'fail http-status',
    '/styled': 'fail broken-asset',
    '/tracked': 'pass unchanged',
    '/moved': 'warning unchanged',
    '/slash': 'pass unchanged',
    '/to-base': 'fail same-page',
    '/mended': 'fail http-status',
    '/soft': 'warning unchanged',
  });
  const route = (name) => summary.routes.find((entry) => entry.route === name);
  expect(route('/new')).toMatchObject({
    diffRatio: 1,
    baseSize: null,
    images: { base: null, head: 'new/head.png', review: 'new/review.png' },
  });
  expect(route('/styled')?.error?.message).toContain('/site.css');
  expect(route('/moved')?.notes).toEqual([
    `The sides end on different routes: base on ${base.url}/moved, head on ${head.url}/elsewhere.`,
  ]);
  expect([route('/lost')?.error?.side, route('/mended')?.error?.side]).toEqual(['head', 'base']);
});

test('a refused connection exits 2, names the address, and leaves nothing of the run before', async () => {
  const [base, head] = [await serve({ '*': FINE }), await serve({ '*': FINE })];
  const earlier = await compare(base, head, ['/', '/a']);
  expect(earlier.code).toBe(0);
  await head.close();

  const oneDown = await difftool([base.url, head.url], { cwd: earlier.cwd });
  expect(oneDown.summary).toMatchObject({
    exitCode: 2,
    verdict: 'fail',
    routes: [{ status: 'error', error: { side: 'head', code: 'unreachable' } }],
  });
  expect(oneDown.code).toBe(2);
  expect(oneDown.stdout).toContain(`head ${head.url}/: `);

  const bothDown = await difftool([head.url, head.url, '--quiet'], { cwd: earlier.cwd });
  expect([bothDown.code, bothDown.stdout]).toEqual([2, '']);
  expect(bothDown.stderr).toContain(`base ${head.url}/: `);
  expect(filesIn(bothDown.out)).toEqual(['.difftool-files', 'history.json', 'report.html', 'summary.json']);
});

test('a dropped connection is an error for its route alone', async () => {
  const base = await serve({ '*': FINE });
  const head = await serve({ '/': FINE, '/cut': (request) => request.socket.destroy() });

  const { summary, code } = await compare(base, head, ['/cut', '/']);

  expect([code, outcomes(summary)]).toEqual([2, { '/cut': 'fail unreachable', '/': 'pass unchanged' }]);
});

test('a base that lacks every route is a broken run', async () => {
  const { summary, code } = await compare(await serve({}), await serve({ '*': FINE }), ['/', '/a']);

  expect([code, summary.verdict, summary.counts.pass]).toEqual([2, 'fail', 2]);
  expect(summary.problems).toEqual([expect.stringContaining('Nothing was compared')]);
});
