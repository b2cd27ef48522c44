import { page } from '@difftool/testkit';
import { block, compareSites, LIME, RED } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

test('a story is shown although its server drops the query, as `serve` does', async () => {
  const show = `document.body.className = location.search.includes('id=box--plain') ? 'sb-show-main' : 'sb-show-nopreview'`;
  const run = await compareSites(
    (colour) => ({
      '/index.json': JSON.stringify({ entries: { plain: { id: 'box--plain' } } }),
      '/iframe.html': (_, response) => response.writeHead(301, { location: '/iframe' }).end(),
      '/iframe': page(`<div id="storybook-root">${block(colour)}</div><script>${show}</script>`),
    }),
    { storybook: true, routes: undefined },
  );
  const colourOf = (side) => run.image('box--plain', side).at(200, 50);
  expect(run.summary.routes).toMatchObject([{ status: 'changed', error: null }]);
  expect([colourOf('base'), colourOf('head')]).toEqual([LIME, RED]);
});
