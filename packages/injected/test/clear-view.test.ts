import { page } from '@difftool/testkit';
import { block, BLUE, compareSites, GREY, LIME, notPassing, RED, WHITE } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const VEIL = 'position:fixed;inset:0;z-index:9;background:black;color:white';

test('overlays are hidden and listed, and what they covered is compared', async () => {
  const behind = (colour, overlay, css = '') =>
    page(`${block('blue')}${colour === 'lime' ? block('lime') : block('white')}${block('white', 2000)}${overlay}`, css);
  const run = await compareSites((colour) => ({
    '/known': behind(
      colour,
      `<div id="onetrust-consent-sdk"><div style="${VEIL}">Privacy</div></div>`,
      'body{overflow:hidden;position:fixed;width:100%;height:100%}',
    ),
    '/own': behind(
      colour,
      `<div style="${VEIL}"></div><div class="ask" style="${VEIL};inset:30%">We use cookies. <button>Accept all</button></div>`,
    ),
    '/modal': behind(
      colour,
      '<dialog id="choice">This site uses cookies. <button>OK</button></dialog><script>setTimeout(() => choice.showModal(), 1500)</script>',
      '::backdrop{background:black}',
    ),
    '/preview': page(
      block('blue') +
        (colour === 'red'
          ? `<vercel-live-feedback style="${VEIL};inset:90% 40% 0"></vercel-live-feedback><div class="intercom-lightweight-app" style="${VEIL};inset:90% 0 0 90%"></div>`
          : ''),
    ),
    '/bakery': page(
      `${block('blue')}<div id="offer" style="${VEIL};inset:0 0 50%">Chocolate cookies, two for one <button>OK</button></div>`,
    ),
    '/backdrop': page(
      `<div style="position:fixed;inset:0;z-index:-1;background:blue"></div>${block('transparent', 2000)}`,
    ),
  }));
  for (const route of ['/known', '/own', '/modal']) {
    const [base, head] = [run.image(route, 'base'), run.image(route)];
    expect([base.height, base.at(100, 50), base.at(100, 150), head.at(100, 150)], route).toEqual([
      2200,
      BLUE,
      LIME,
      WHITE,
    ]);
    expect(run.route(route)).toMatchObject({ verdict: 'fail', notes: [] });
  }
  const listed = (route) => run.route(route).ignored.map(({ reason, selector }) => `${reason} ${selector}`);
  expect(listed('/known')).toEqual(['overlay #onetrust-consent-sdk']);
  expect(listed('/own')).toContain('overlay div.ask');
  expect(listed('/modal')).toEqual(['overlay #choice']);
  expect(listed('/preview').toSorted()).toEqual(['overlay .intercom-lightweight-app', 'overlay vercel-live-feedback']);
  expect(run.route('/preview').status).toBe('unchanged');
  expect(listed('/bakery')).toEqual([]);
  expect(run.notes('/bakery')).toContain('#offer covers more than a third of the first screen');
  expect(run.notes('/backdrop')).toBe('');
});

test('--keep-overlays leaves a consent dialog in; --block and analytics requests never reach the server', async () => {
  const run = await compareSites(
    (colour) => ({
      '/ads/banner.js': `document.write('${block(colour)}')`,
      '/': page(
        `<script src="/ads/banner.js?slot=1"></script><script src="/_vercel/insights/script.js"></script><img src="/a/pixel.gif" alt="">
        <div class="cc-window" style="${VEIL};background:blue;top:90%">We use cookies</div>`,
      ),
    }),
    { keepOverlays: true, block: ['**/ads/**', '*.gif'] },
  );
  expect(run.route('/')).toMatchObject({ status: 'unchanged', ignored: [], notes: [] });
  expect(run.image('/').at(600, 790)).toEqual(BLUE);
  expect(run.head.requests.map(({ url }) => url).filter((url) => url !== '/favicon.ico')).toEqual(['/']);
});

test('masks, hidden elements and one element, in shadow roots too', async () => {
  const run = await compareSites(
    (colour) => ({
      '/shadow': page(
        `<div><template shadowrootmode="open">${block(colour, 100, 'class=ad')}${block(colour, colour === 'red' ? 70 : 30, 'class=promo')}</template></div>${block('blue')}`,
      ),
      '/clipped': page(
        `<div style="height:50px;overflow:hidden">${block('black', 500, 'class=ad')}</div>${block(colour)}`,
      ),
      '/dialog': page(
        `Text<dialog id="d" style="inset:0 auto auto 0;margin:0;padding:0;border:0;width:300px">${block(colour, 100, 'class=ad')}</dialog><script>d.showModal()</script>`,
      ),
      '/card': page(
        `${block(colour, 3000)}<div id="card" style="margin:40px;width:200px;height:120px;background:blue"></div>`,
      ),
    }),
    {
      mask: ['.ad'],
      viewport: '640x400@2',
      routes: [
        { path: '/shadow', hide: ['.promo', '.nowhere'] },
        '/clipped',
        '/dialog',
        { path: '/card', element: '#card' },
        { path: '/card?lost', element: '#lost' },
      ],
    },
  );
  expect(notPassing(run)).toEqual([
    '/clipped: changed',
    expect.stringContaining('Nothing visible matches the element "#lost"'),
  ]);
  expect([
    run.image('/shadow').at(100, 199),
    run.image('/shadow').at(100, 200),
    run.image('/dialog').at(100, 100),
  ]).toEqual([GREY, BLUE, GREY]);
  expect(run.route('/shadow').ignored).toMatchObject([
    { reason: 'mask', selector: '.ad', head: { x: 0, y: 0, width: 1280, height: 200 } },
  ]);
  expect(run.notes('/shadow')).toBe('The selector .nowhere matches nothing on either side.');
  expect([run.image('/clipped').at(100, 99), run.image('/clipped').at(100, 100)]).toEqual([GREY, RED]);
  const card = run.image('/card');
  expect([card.width, card.height, card.at(0, 0), card.at(399, -1)]).toEqual([400, 240, BLUE, BLUE]);
});

test.each([
  ['a mask', { mask: ['div >>> ['] }],
  ['a step', { routes: [{ path: '/', steps: [{ click: 'div >>> [' }] }] }],
])('a selector of %s that is not CSS ends the run', async (_, config) => {
  const run = await compareSites(() => ({ '/': page('Text') }), config);
  expect(run.code).toBe(2);
  expect(run.stderr).toContain(`"div >>> [" is not a valid ${config.mask ? 'CSS ' : ''}selector.`);
});
