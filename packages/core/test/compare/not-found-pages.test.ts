import { expect, test } from 'vitest';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';

const outcomes = ({ routes }) =>
  Object.fromEntries(routes.map(({ route, status, error }) => [route, error?.code ?? status]));

const run = (sides, routes, files = {}) =>
  difftool([...sides, '--viewport', '400x300', ...(routes ? ['--routes', JSON.stringify(routes)] : [])], {
    cwd: scratchFolder(files),
  });

test('a page that says it was not found counts as a 404, and one that only speaks of such pages does not', async () => {
  const missing = page('<nav><a href="/">Shop</a></nav><h1>Page not found</h1><p>Try the search.</p>');
  const shared = {
    '/router': page('<h2>Unexpected Application Error!</h2><h3>404 Not Found</h3>'),
    '/article': page(
      `<h1>404 Not Found</h1><p>${'This status means that the server has no such page. '.repeat(15)}</p>`,
    ),
    '/stats': page('<h1>404 orders</h1><p>No refunds found</p>'),
    '*': missing,
  };
  const base = await serve({ ...shared, '/lost': page('<h1>Plants</h1>') });
  const head = await serve({ ...shared, '/new': page('<h1>Plants</h1>') });
  const expected = [
    { path: '/meant', status: 404 },
    { path: '/real', status: 200 },
  ];

  const { summary } = await run(
    [base.url, head.url],
    ['/typo', '/router', '/lost', '/new', '/article', '/stats', '/404', ...expected],
  );

  expect(outcomes(summary)).toEqual({
    '/typo': 'http-status',
    '/router': 'http-status',
    '/lost': 'http-status',
    '/new': 'added',
    '/article': 'unchanged',
    '/stats': 'unchanged',
    '/404': 'unchanged',
    '/meant': 'unchanged',
    '/real': 'unchanged',
  });
  expect(summary.routes[0].error.message).toContain("the site's not-found page");
});

const appOf = (side, pages, otherwise) => ({
  [`${side}/index.html`]: '<!doctype html><script type="module" src="/app.js"></script><div id="root"></div>',
  [`${side}/app.js`]: `root.innerHTML = '<nav><a href="/plants">Plants</a><a href="/old">Old</a></nav><h1>' +
    (${JSON.stringify(pages)}[location.pathname] ?? '${otherwise}') + '</h1>'`,
});

test("a built app's not-found page is known whatever it says, and a link that has long led there is left out", async () => {
  const files = {
    ...appOf('base', { '/': 'Home', '/plants': 'Plants' }, 'Lost?'),
    ...appOf('head', { '/': 'Home' }, 'Lost?'),
  };

  const { summary } = await run(['base', 'head'], null, files);

  expect(outcomes(summary)).toEqual({ '/': 'unchanged', '/plants': 'http-status' });
  expect(summary.notes).toEqual([expect.stringContaining('dead links that are not new: /old')]);
});

test('an app that shows its home page for any route has no not-found page', async () => {
  const { summary } = await run(['base', 'head'], ['/', '/deep'], {
    ...appOf('base', {}, 'Home'),
    ...appOf('head', {}, 'Home'),
  });
  expect(outcomes(summary)).toEqual({ '/': 'unchanged', '/deep': 'unchanged' });
});

test('a run that checks only / says how to check the pages that it links to, unless / was asked for', async () => {
  const home = page(
    '<a href="/a">A</a> <a href="/b#top">B</a> <a href="#top">Top</a> <a href="mailto:a@example.com">Mail</a>',
  );
  const sides = (await Promise.all([serve({ '/': home }), serve({ '/': home })])).map(({ url }) => url);
  const notesOf = ({ summary }) => [...summary.notes, ...summary.routes[0].notes];

  expect(notesOf(await run(sides))).toEqual([
    expect.stringMatching(/Only \/ was checked, and it links to 2 other pages\. .*--crawl/),
  ]);
  expect(notesOf(await run(sides, ['/']))).toEqual([]);
});

test("dev badges are hidden, and a dev server's error overlay is not", async () => {
  const fixed = (tag) => `<${tag} style="position:fixed;inset:auto 0 0;height:80px;background:red"></${tag}>`;
  const base = await serve({ '*': page('<h1>Shop</h1>') });
  const head = await serve({
    '/badges': page(`<h1>Shop</h1>${fixed('nextjs-portal')}${fixed('astro-dev-toolbar')}`),
    '/next-error': page(
      '<h1>Shop</h1><nextjs-portal><template shadowrootmode="open"><div data-nextjs-dialog>Runtime Error</div></template></nextjs-portal>',
    ),
    '/overlay': page(`<h1>Shop</h1>${fixed('vite-error-overlay')}`),
  });

  expect(outcomes((await run([base.url, head.url], ['/badges', '/overlay', '/next-error'])).summary)).toEqual({
    '/badges': 'unchanged',
    '/overlay': 'blank-page',
    '/next-error': 'blank-page',
  });
});
