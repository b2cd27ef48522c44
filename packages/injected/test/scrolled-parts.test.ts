import { page } from '@difftool/testkit';
import { block, BLUE, compareSites, notPassing, RED, WHITE } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const menu = (colour) => `${block('blue', 1400)}${block(colour)}`;
const FIXED = 'nav{position:fixed;inset:0 auto 0 0;width:200px;overflow:auto}main{margin-left:200px}';

test('a pinned sidebar is shown as far down as the page below it is empty', async () => {
  const run = await compareSites((colour) => ({
    '/fixed': page(`<nav>${menu(colour)}</nav><main>${block('white', 3000)}</main>`, FIXED),
    '/sticky': page(
      `<div style="display:flex;align-items:start"><aside>${block('blue', 50)}<nav>${menu(colour)}</nav></aside><main>${block('white', 1000)}</main></div>
      <main style="margin-left:200px">${block('black', 2000)}</main>`,
      'aside{position:sticky;top:0;height:100vh;width:200px;display:flex;flex-direction:column}aside>div{flex:none}nav{overflow:auto}',
    ),
    '/above-footer': page(
      `<nav>${menu(colour)}</nav><main>${block('white', 1200)}</main>${block('black', 500)}`,
      FIXED,
    ),
  }));
  const fixed = run.image('/fixed');
  expect([fixed.height, fixed.at(100, 1450), fixed.at(100, 1500)]).toEqual([3000, RED, WHITE]);
  const sticky = run.image('/sticky');
  expect([sticky.height, sticky.at(100, 1549), sticky.at(600, 1000)]).toEqual([3000, RED, [0, 0, 0]]);
  expect([1199, 1200].map((y) => run.image('/above-footer').at(100, y))).toEqual([BLUE, [0, 0, 0]]);
  expect(run.summary.routes.map(({ notes }) => notes)).toEqual([
    [],
    [],
    ['nav scrolls on its own, and 300 px of it are not in the shot.'],
  ]);
});

test('a lengthened sidebar is not taken for a cause', async () => {
  const docs = (entries, height) =>
    page(
      `<nav>${'<p>Entry</p>'.repeat(entries)}</nav><main>Text</main>`,
      `${FIXED}nav{height:100vh;background:silver}main{height:${height}px}`,
    );
  const run = await compareSites((colour) => ({
    '/longer-page': docs(60, colour === 'red' ? 1400 : 1200),
    '/longer-menu': docs(colour === 'red' ? 31 : 30, 3000),
  }));
  expect(run.summary.causes.map(({ description, routes }) => [description, routes])).toEqual([
    ['height 1200px → 1400px', ['/longer-page']],
    ['added "Entry", 24 px', ['/longer-menu']],
  ]);
});

test('a footer that the content uncovers is shown at the end of the page', async () => {
  const footer = (colour, css) =>
    page(
      `<main>${block('white', 1500)}</main><footer>Contact</footer>`,
      `main{position:relative;z-index:1}footer{bottom:0;width:100%;height:300px;background:${colour}}${css}`,
    );
  const run = await compareSites((colour) => ({
    '/fixed': footer(colour, 'main{margin-bottom:300px}footer{position:fixed}'),
    '/sticky': footer(colour, 'footer{position:sticky}'),
    '/in-front': footer(colour, 'main{margin-bottom:300px}footer{position:fixed;z-index:2}'),
  }));
  const column = (route) => [700, 1499, 1500, 1799].map((y) => run.image(route).at(600, y));
  for (const route of ['/fixed', '/sticky']) expect(column(route), route).toEqual([WHITE, WHITE, RED, RED]);
  expect(column('/in-front')).toEqual([RED, WHITE, WHITE, WHITE]);
});

test('scrollers that hide much get one note a route', async () => {
  const sideways = (id, height, width) =>
    `<div id="${id}" style="overflow:auto hidden"><div style="width:${width}px">${block('blue', height)}</div></div>`;
  const table = `<div id="orders" style="max-height:200px;overflow:auto">${block('blue', 1000)}</div>`;
  const run = await compareSites(
    () => ({
      '/table': page(`${block('white', 2000)}${table}`),
      '/board': page(sideways('board', 600, 2000)),
      '/many': page(`${sideways('a', 100, 2000)}${sideways('b', 100, 3000)}${sideways('c', 100, 2000)}`),
      '/little': page(`${sideways('line', 24, 2000)}${sideways('code', 400, 1400)}`),
      '/elsewhere': page(`<h1>Orders</h1>${table}`),
    }),
    { routes: ['/table', '/board', '/many', '/little', { path: '/elsewhere', element: 'h1' }] },
  );
  expect(notPassing(run)).toEqual([]);
  expect(run.summary.routes.map(({ notes }) => notes)).toEqual([
    ['#orders scrolls on its own, and 800 px of it are not in the shot.'],
    ['#board scrolls on its own, and 720 px of it are not in the shot.'],
    ['#b scrolls on its own, and 1720 px of it are not in the shot. 2 more scrollers hide content too.'],
    [],
    [],
  ]);
});
