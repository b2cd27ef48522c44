import { expect, test } from 'vitest';
import { difftool, scratchFolder } from '@difftool/testkit';

const SHELL = '<!doctype html><script type="module" src="/app.js"></script><div id="root"></div>';

/** A built app whose `/customers` links to forty customers. `prefix` is `#` for a hash router. */
const appOf = (side, { colour = 'white', prefix = '' } = {}) => ({
  [`${side}/index.html`]: SHELL,
  [`${side}/app.js`]: `
    const link = (to) => '<a href="${prefix}' + to + '">' + to + '</a> ';
    const route = ${prefix ? "location.hash.slice(1) || '/'" : 'location.pathname'};
    const pages = {
      '/': '<h1>Home</h1><a href="#top">Top</a>',
      '/customers': '<h1>Customers</h1>' + Array.from({ length: 40 }, (_, n) => link('/customers/' + (40 - n))).join(''),
    };
    root.innerHTML = link('/customers') + (pages[route] ?? '<h1 style="background:${colour}">' + route + '</h1>');`,
});

const run = (files, ...args) =>
  difftool(['base', 'head', '--viewport', '400x300', ...args], { cwd: scratchFolder(files) });

test.each([
  ['paths', '', ''],
  ['a hash router', '#', '/#'],
])('an app with %s is recognised, and three routes stand for a pattern', async (_, prefix, start) => {
  const { summary } = await run({ ...appOf('base', { prefix }), ...appOf('head', { prefix, colour: 'red' }) });

  expect(summary.routes.map(({ route, verdict }) => `${route} ${verdict}`)).toEqual([
    '/ pass',
    `${start}/customers pass`,
    ...[1, 2, 3].map((id) => `${start}/customers/${id} fail`),
  ]);
  expect(summary.notes).toEqual([expect.stringContaining(`Took 3 of 40 routes like ${start}/customers/N.`)]);
});

test('a route that is included by name is not sampled away', async () => {
  const { summary } = await run(
    { ...appOf('base'), ...appOf('head') },
    '--include',
    '/customers/33',
    '--exclude',
    '/customers/{1,2}*',
  );
  expect(summary.routes.map(({ route }) => route)).toEqual(['/customers/33']);
});
