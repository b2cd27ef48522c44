import { page } from '@difftool/testkit';
import { block, BLUE, compareSites, RED, WHITE } from '@difftool/testkit/site-pairs';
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
    ['What its scrollers hide has changed, and is shown below the page.'],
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

test('what a scroller hides is counted by its area, unless the shot is of another element', async () => {
  const sideways = (colour, height, width) =>
    `<div style="overflow:auto hidden"><div style="width:100px;padding-left:${width}px">${block(colour, height)}</div></div>`;
  const table = (colour) =>
    `<div style="width:300px;max-height:200px;overflow:auto">${block('blue', 1000)}${block(colour, 50)}</div>`;
  const run = await compareSites(
    (colour) => ({
      '/table': page(`${block('white', 2000)}${table(colour)}`),
      '/many': page(
        `<h1>Orders</h1>${sideways(colour, 100, 2000)}${sideways('blue', 100, 3000)}${sideways(colour, 24, 1400)}`,
      ),
      '/elsewhere': page(`<h1>Orders</h1>${table(colour)}`),
    }),
    { routes: ['/table', '/many', { path: '/elsewhere', element: 'h1' }] },
  );
  // The dot in each block has a few anti-aliased pixels.
  expect(run.summary.routes.map(({ diffPixels }) => Math.ceil(diffPixels / 100) * 100)).toEqual([
    300 * 50,
    100 * 124,
    0,
  ]);
});
