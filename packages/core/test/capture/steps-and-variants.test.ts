import { page } from '@difftool/testkit';
import { block, BLUE, compareSites, LIME, RED } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const withBox = (body, css) =>
  page(
    `${block('blue', 100, 'id=box')}${body}<script>const show = (colour) => (box.style.background = colour)</script>`,
    css,
  );

test('steps run on both sides before the shot', async () => {
  const run = await compareSites(
    (colour) => ({
      '/search': withBox(
        `<form onsubmit="setTimeout(() => show(q.value === 'shoes' && '${colour}'), 400); return false"><input id="q"></form>`,
      ),
      '/far': withBox(
        `${block('white', 3000)}<button onclick="show('${colour}')">Go</button>`,
        '#box{position:fixed;width:100%}',
      ),
      '/hover': page(
        `${block('white', 3000)}<p id="tip">Tip</p>`,
        `p{margin:0;height:100px;transition:9s}p:hover{background:${colour}}`,
      ),
      '/slow': withBox(`<script>setTimeout(() => { show('${colour}'); box.className = 'ready' }, 3200)</script>`),
      '/timed': withBox(`<script>setTimeout(() => { const added = [Date.now(), performance.now()];
        box.onclick = (event) => Date.now() > added[0] && event.timeStamp >= added[1] && show('${colour}') }, 2900)</script>`),
      '/link': page('<a href="/next">Next</a>'),
      '/next': withBox(`<script>setTimeout(() => show('${colour}'), 2000)</script>`),
      '/consent': withBox(
        `<div class="cc-window" style="position:fixed;inset:0"><button id="yes" onclick="show('${colour}')">Accept</button></div>`,
      ),
      '/lost': withBox(colour === 'red' ? '' : '<input id="q">'),
    }),
    {
      timeout: 12,
      routes: [
        { path: '/lost', steps: [{ wait: 1 }, { fill: '#q', value: 'not-for-the-log' }] },
        { path: '/slow', steps: [{ wait: '.ready' }] },
        { path: '/slow?by-time', steps: [{ wait: 3300 }] },
        { path: '/search', steps: [{ fill: '#q', value: 'shoes' }, { press: 'Enter' }] },
        { path: '/far', steps: [{ click: 'button' }] },
        { path: '/timed', steps: [{ click: '#box' }] },
        { path: '/link', steps: [{ click: 'a' }] },
        { path: '/consent', steps: [{ click: '#yes' }] },
        { path: '/hover', steps: [{ hover: '#tip' }] },
      ],
    },
  );
  for (const route of ['/slow', '/slow?by-time', '/search', '/far', '/timed', '/link', '/consent']) {
    expect([run.image(route, 'base').at(600, 50), run.image(route).at(600, 50)], route).toEqual([LIME, RED]);
  }
  expect(run.image('/hover').at(600, 3050)).toEqual(RED);
  expect(run.route('/link').headFinalUrl).toBe(`${run.head.url}/link`);
  expect(run.route('/lost').error).toMatchObject({ side: 'head', code: 'step-failed' });
  expect(run.route('/lost').error.message).toContain('Step 2 failed. Could not fill "#q": nothing visible matched it');
  expect(run.stdout + run.stderr).not.toContain('not-for-the-log');
});

const REPORTS = page(
  `<meta name="viewport" content="width=device-width">${block('blue', 1000)}<script>fetch('/_saw?' + new URLSearchParams({ seen: JSON.stringify([
    innerWidth, devicePixelRatio, matchMedia('(prefers-color-scheme: dark)').matches, navigator.language, (1234.5).toLocaleString(),
    navigator.maxTouchPoints > 0, /Mobile/.test(navigator.userAgent), new Date().getHours() ]) }))</script>`,
);
const reportsTo = (site) =>
  site.requests
    .filter(({ url }) => url.startsWith('/_saw'))
    .map(({ url }) => new URL(url, site.url).searchParams.get('seen'));

test('each variant reaches the page', async () => {
  const run = await compareSites(() => ({ '/': REPORTS, '/_saw': '' }), {
    viewport: ['800x600@2', 'mobile'],
    colorScheme: ['light', 'dark'],
    locale: 'de-DE',
    timezone: 'Asia/Tokyo',
    now: '2027-01-31T01:30:00Z',
  });
  const expected = [false, true].flatMap((dark) => [
    [800, 2, dark, 'de-DE', '1.234,5', false, false, 10],
    [390, 1, dark, 'de-DE', '1.234,5', true, true, 10],
  ]);
  expect(reportsTo(run.head).toSorted()).toEqual(expected.map((seen) => JSON.stringify(seen)).toSorted());
  expect(run.head.requests[0].headers['accept-language']).toMatch(/^de-DE/);
  expect(run.summary.routes.map(({ headSize }) => `${headSize.width}x${headSize.height}`).toSorted()).toEqual([
    '1600x2000',
    '1600x2000',
    '390x1000',
    '390x1000',
  ]);
});

test("the browser honours Microlink's shared options", async () => {
  const body = `<meta name="viewport" content="width=device-width">${['styled', 'scripted', 'clicked', 'printed', 'late'].map((id) => block('blue', 100, `id=${id}`)).join('')}
    <script>const paint = (element) => (element.style.background = 'lime'); clicked.onclick = () => paint(clicked);
    setTimeout(() => { paint(late); late.className = 'here' }, 3100)</script>${block('blue', 1000)}`;
  const run = await compareSites(() => ({ '/': page(body, '@media print{#printed{background:lime!important}}') }), {
    mql: {
      device: 'iphone 12',
      viewport: { deviceScaleFactor: 1 },
      mediaType: 'print',
      styles: '#styled{background:lime!important}',
      scripts: ['paint(scripted)'],
      click: '#clicked',
      waitForSelector: '.here',
      waitForTimeout: 50,
      headers: { 'x-shared': 'both-sides' },
    },
  });
  const image = run.image('/');
  expect([image.width, ...[50, 150, 250, 350, 450, 550].map((y) => image.at(200, y))]).toEqual([
    390,
    LIME,
    LIME,
    LIME,
    LIME,
    LIME,
    BLUE,
  ]);
  for (const { requests } of [run.base, run.head])
    expect(requests[0].headers).toMatchObject({
      'x-shared': 'both-sides',
      'user-agent': expect.stringContaining('iPhone'),
    });
});

test('a device that is not known names the nearest', async () => {
  const run = await compareSites(() => ({ '/': 'Text' }), { mql: { device: 'macbok pro 15' } });
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('Did you mean "Macbook Pro 15"?')]);
});

test('a story is waited for and cropped to what it paints, portals included', async () => {
  const storybook = (colour) =>
    page(
      `<div id="storybook-root"></div><p id="error-message" hidden>Boom</p><script>
      const id = new URLSearchParams(location.search).get('id'), render = { phase: 'playing' };
      window.__STORYBOOK_PREVIEW__ = { currentRender: render };
      document.body.className = id === 'broken' ? 'sb-show-errordisplay' : 'sb-show-main';
      setTimeout(() => {
        document.querySelector('div').innerHTML = '<div><button style="display:block;width:80px;height:30px;border:0;background:${colour}"></button></div>';
        if (id === 'menu') document.body.insertAdjacentHTML('beforeend', '<div style="position:fixed;left:116px;top:116px;width:50px;height:50px;background:blue"></div>');
        render.phase = 'finished' }, 3100)</script>`,
      'body{padding:16px}',
    );
  const entries = Object.fromEntries(
    ['button', 'menu', 'broken'].map((id) => [id, { type: 'story', id, title: 'UI', name: id }]),
  );
  const run = await compareSites(
    (colour) => ({ '/index.json': JSON.stringify({ v: 5, entries }), '/iframe.html': storybook(colour) }),
    { storybook: true },
  );
  const story = (id) => run.summary.routes.find(({ route }) => route.includes(id));
  expect(story('button')).toMatchObject({ verdict: 'fail', headSize: { width: 96, height: 46 } });
  expect(story('menu').headSize).toEqual({ width: 166, height: 166 });
  expect(story('broken').error.message).toContain('The story did not render: Boom');
});
