import { page } from '@difftool/testkit';
import { block, BLUE, compareSites, notPassing, RED, svg, WHITE } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const text = (height) => block('none', height);
const halves = (colour) => `linear-gradient(${colour} 50%, blue 50%)`;
const LAYER = 'position:fixed;inset:0';

test('a background that is fixed to the screen is painted behind all of the content', async () => {
  const run = await compareSites((colour) => {
    const photo = 'url(/photo.svg) center/cover no-repeat fixed';
    const section = (css, inside = '') =>
      page(`${text(900)}<section>${inside}</section>${text(500)}`, `section{height:500px;position:relative}${css}`);
    return {
      '/photo.svg': svg(colour),
      '/section': section(`section{background:${photo}}`),
      '/pseudo-section': section(`section::before{content:'';position:absolute;inset:0;background:${photo}}`),
      '/clipped': section(`section{clip-path:inset(0)}img{${LAYER};width:100%;height:100%}`, '<img src="/photo.svg">'),
      '/body': page(text(3000), `body{background:${halves(colour)} no-repeat fixed}`),
      '/short-root': page(text(3000), `html,body{height:100%}html{background:${photo}}`),
      '/layer': page(`<div style="${LAYER};z-index:-1;background:${halves(colour)}"></div>${text(3000)}`),
      '/pseudo-layer': page(text(3000), `body::before{content:'';${LAYER};z-index:-1;background:${halves(colour)}}`),
      '/canvas': page(
        `<canvas id="sky" style="${LAYER};width:100%;height:100%;pointer-events:none"></canvas><main style="position:relative">${text(3000)}</main>
        <script>const pen = sky.getContext('2d'); pen.fillStyle = '${colour}'; pen.fillRect(0, 0, 300, 150)</script>`,
      ),
      '/veil': page(`${text(3000)}<div style="${LAYER};pointer-events:none;background:${colour}"></div>`),
    };
  });
  const column = (route, rows) => rows.map((y) => run.image(route).at(600, y));
  for (const route of ['/section', '/pseudo-section', '/clipped']) {
    expect(column(route, [890, 910, 1390, 1410]), route).toEqual([WHITE, RED, RED, WHITE]);
  }
  for (const route of ['/body', '/layer', '/pseudo-layer']) {
    expect(column(route, [390, 410, 1190, 1210, 2790, 2999]), route).toEqual([RED, BLUE, RED, BLUE, RED, BLUE]);
    expect(run.image(route).height, route).toBe(3000);
  }
  for (const route of ['/short-root', '/canvas']) expect(column(route, [100, 2900]), route).toEqual([RED, RED]);
  expect(column('/veil', [790, 810])).toEqual([RED, WHITE]);
});

test('a backdrop reaches the end of a page of several tiles', async () => {
  const run = await compareSites(
    () => ({ '/': page(`<div style="${LAYER};z-index:-1;background:${halves('red')}"></div>${text(36_000)}`) }),
    { viewport: '200x800' },
  );
  expect(notPassing(run)).toEqual([]);
  expect([16_100, 16_500, 35_300, 35_999].map((y) => run.image('/').at(100, y))).toEqual([RED, BLUE, RED, BLUE]);
});

test('an edit to a backdrop, or in front of one, gets its own cause and no other', async () => {
  const run = await compareSites((colour) => {
    const grown = (css) =>
      page(`<aside></aside>${text(1000)}<main>.</main>`, `main{height:${colour === 'red' ? 700 : 500}px}${css}`);
    return {
      '/body': grown(`body{background:${halves('lime')} center/cover fixed}`),
      '/layer': grown(`body::before{content:'';${LAYER};z-index:-1;filter:none;background:${halves('lime')}}`),
      '/element': grown(`aside{${LAYER};z-index:-1;background:lime}`),
      '/below-hero': page(
        `<aside style="${LAYER};z-index:-1;background:${colour}"></aside>${block('blue', 1000)}${text(1000)}`,
      ),
      '/size': page(text(2000), `body{background:${halves('lime')} 0 0/100% ${colour === 'red' ? 25 : 50}% fixed}`),
    };
  });
  expect(run.summary.causes.map(({ description }) => description).toSorted()).toEqual([
    'background-color #00ff00 → #ff0000',
    'background-size 100% 50% → 100% 25%',
    'height 500px → 700px',
  ]);
});
