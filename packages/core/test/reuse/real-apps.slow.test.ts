import { readFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '@difftool/testkit';
import { APPS, buildApp, copyApp } from '@difftool/testkit/apps/index';
import { expect, test } from 'vitest';
import { resultOf, reusedIn, withOneCache } from './support.ts';

test.each([
  { name: 'react', route: '/orders', file: 'src/pages/Orders.jsx' },
  { name: 'vue', route: '/events', file: 'src/views/EventsView.vue' },
  // Next's router fetches the pages that a page links to, and each links to the edited one.
  { name: 'next', route: '/about', file: 'app/about/page.jsx', others: '' },
])(
  'a built $name app with one page edited gives the same result with fewer loads',
  async ({ name, route, file, others = 'head' }) => {
    const { routes, singlePage } = APPS[name];
    const head = buildApp(copyApp(name, scratchFolder(), { [file]: ['</h1>', ' this year</h1>'] }));
    const args = [
      buildApp(copyApp(name, scratchFolder())),
      head,
      '--routes',
      JSON.stringify(routes),
      ...(singlePage ? ['--spa'] : []),
    ];
    const run = withOneCache();

    const [first, again, plain] = [await run(args), await run(args), await run([...args, '--no-cache'])];

    expect(resultOf(first)).toEqual(resultOf(plain));
    expect(resultOf(again)).toEqual(resultOf(plain));
    expect(plain.summary.routes.filter(({ status }) => status !== 'unchanged')).toMatchObject([{ route }]);
    expect(reusedIn(first)).toEqual(Object.fromEntries(routes.map((each) => [each, each === route ? '' : others])));
    expect(Object.values(reusedIn(again))).toEqual(routes.map(() => 'base head'));
  },
);

test('a Next app that is built again is not loaded again, although each page holds the id of its build', async () => {
  const { routes } = APPS.next;
  const [base, head] = [buildApp(copyApp('next', scratchFolder())), buildApp(copyApp('next', scratchFolder()))];
  const homeOf = (site) => readFileSync(path.join(site, 'index.html'), 'utf8');
  expect(homeOf(head)).not.toBe(homeOf(base));

  const run = await withOneCache()([base, head, '--routes', JSON.stringify(routes)]);

  expect(Object.values(reusedIn(run))).toEqual(routes.map(() => 'head'));
});
