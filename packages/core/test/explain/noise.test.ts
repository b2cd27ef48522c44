import type { RequestListener } from 'node:http';
import { difftool, page, type Pages, paint, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { withNewCache } from '../reuse/support.ts';

/** A page's HTML on base's first load, on base's second, and on head. */
type Loads = [first: string, second: string, head: string];

function inTurn(...bodies: (string | Uint8Array)[]): RequestListener {
  let loads = 0;
  return (_request, response) => {
    const body = bodies[loads++ % bodies.length]!;
    response.writeHead(200, {
      'content-type': typeof body === 'string' ? 'text/html' : 'image/png',
      'cache-control': 'no-store',
    });
    response.end(body);
  };
}

const TIMES = ['9:11:11', '10:48:08.25', '10:20:30.4567'];
const COLOURS = ['#c33', '#3c3', '#33c'];
const PROSE = 'These words are the same on every load of the page. '.repeat(6);
const loads = (write: (load: number, isHead: boolean) => string, css = '') =>
  [0, 1, 2].map((load) => page(`<h1>Shop</h1>${write(load, load === 2)}<footer>Footer</footer>`, css)) as Loads;
const table = (load: number, price: string, style = '') =>
  `<table border style="${style}"><tr><th>Time<th>Item<th>Price<tr><td id="time">${TIMES[load]}<td>Tea<td class="price">${price}<tr><td>-<td>Milk<td>$2</table>`;
const ad = (load: number) =>
  `<div id="ad" style="width:300px;height:250px;background:${COLOURS[load]}">Offer ${load}</div>`;
const creative = (load: number) =>
  ['<a href="#"><b>Shoes</b></a>', '<div style="height:60px;background:#0aa"></div>', '<h3>Hats</h3><p>Half price</p>'][
    load
  ];
const hero = (name: string) => `<div class="hero hero-${name}"><h2>Hero ${name}</h2></div>`;
const HERO_CSS = '.hero{height:200px;overflow:hidden}.hero-a{background:#fa0}.hero-b{background:#0af}';
const picture = (red: number) => paint(90, 90, [{ x: 0, y: 0, width: 90, height: 90, colour: [red, 0, 99] }]);

/** Each is the same page on both sides, with the selector of what varies. */
const NOISY: Record<string, [Loads, string]> = {
  clock: [loads((load) => `<p>Updated <time>${TIMES[load]}</time></p>`), 'time'],
  'auto-width-table': [loads((load) => table(load, '$19')), '#time'],
  'full-width-table': [loads((load) => table(load, '$19', 'width:600px')), '#time'],
  sentence: [
    loads((load) => `<p style="width:500px">At <b class="when">${TIMES[load]}</b> ${PROSE} <a href="#">More</a></p>`),
    'b.when',
  ],
  centred: [
    loads((load) => `<p style="text-align:center"><i>Now</i> <span id="now">${TIMES[load]}</span> <i>UTC</i></p>`),
    '#now',
  ],
  'rotating-ad': [loads(ad), '#ad'],
  'refilled-slot': [
    loads((load) => `<div class="slot" style="height:120px;overflow:hidden">${creative(load)}</div>`),
    'div.slot',
  ],
  'rotating-file': [loads(() => '<img class="banner" src="/banner.png">'), 'img.banner'],
  'random-hero': [loads((load) => hero(load ? 'b' : 'a'), HERO_CSS), 'div.hero-b'],
  unnamed: [
    loads((load) => `<ul class="stats"><li>Fixed</li><li>${TIMES[load]}</li></ul>`),
    'ul.stats > li:nth-of-type(2)',
  ],
  wrapping: [
    loads((load) => `<p id="quote" style="width:200px">${PROSE.slice(load, load ? 40 + load : 9)}</p>`),
    '#quote',
  ],
  feed: [
    loads((load) => `<ul id="news">${'ABCDEFG'.slice(load, load + 5).replace(/./g, '<li>Story $&</li>')}</ul>`),
    '#news',
  ],
  shuffled: [
    loads((load) => `<ul id="picks">${['ABCDE', 'EABCD', 'CDEAB'][load]!.replace(/./g, '<li>Pick $&</li>')}</ul>`),
    '#picks',
  ],
};

/** Each has a real change on head, and a part of its cause. */
const CHANGED: Record<string, [Loads, string]> = {
  'beside-noise': [loads((load, head) => `${ad(load)}<p class="price">${head ? '$79' : '$19'}</p>`), '"$19" → "$79"'],
  'in-the-table': [loads((load, head) => table(load, head ? '$79' : '$19')), '"$19" → "$79"'],
  'recoloured-clock': [
    loads((load, head) => `<p style="color:${head ? '#f00' : '#000'}"><time>${TIMES[load]}</time></p>`),
    'color #000000 → #ff0000',
  ],
  'same-paragraph': [
    loads((load, head) => `<p>Made at ${load}. ${PROSE} Pay ${head ? '$79' : '$19'}. ${PROSE}</p>`),
    'Made at',
  ],
  'over-noise': [
    loads(
      (load, head) =>
        `<div style="height:200px;background:${COLOURS[load]}"><h2>${head ? 'Oops' : 'Welcome'}</h2></div>`,
    ),
    '"Welcome" → "Oops"',
  ],
  'new-on-head': [loads((_, head) => `<p id="stamp">${head ? TIMES[2] : 'Today'}</p>`), '"Today" →'],
  'lost-hero': [loads((load, head) => (head ? '' : hero(load ? 'b' : 'a')), HERO_CSS), 'removed "Hero a", 200 px'],
  'hidden-ad': [loads((load, head) => ad(load).replace('style="', head ? 'style="opacity:0;' : '$&')), 'opacity 1 → 0'],
  'emptied-clock': [loads((load, head) => `<p id="time" style="height:24px">${head ? '' : TIMES[load]}</p>`), '→ ""'],
  'swollen-ad': [loads((load, head) => ad(load).replace('250px', head ? '700px' : '$&')), 'height 250px → 700px'],
  'wrong-reload': [
    [
      page('<h1>Shop</h1><ul><li>Tea<li>Milk</ul><footer>Footer</footer>'),
      page('<h1>Too many requests</h1>'),
      page('<h1>Shopp</h1><ul><li>Tea<li>Milk</ul><footer>Footer</footer>'),
    ],
    '"Shop" → "Shopp"',
  ],
};

const MODES = [
  ['with the cache', withNewCache],
  ['without it', () => ({})],
] as const;

async function compare(cases: Record<string, [Loads, string]>, env: Record<string, string>) {
  const pagesOf = (pick: (pages: Loads) => Pages[string]) =>
    Object.fromEntries(Object.entries(cases).map(([name, [pages]]) => [`/${name}`, pick(pages)]));
  const [base, head] = await Promise.all([
    serve({
      ...pagesOf(([first, second]) => inTurn(first, second)),
      '/banner.png': inTurn(picture(0), picture(120), picture(180)),
    }),
    serve({ ...pagesOf((pages) => pages[2]), '/banner.png': picture(250) }),
  ]);
  const routes = JSON.stringify(Object.keys(cases).map((name) => `/${name}`));
  return (await difftool([base.url, head.url, '--routes', routes, '--threshold', '0', '--images', 'none'], { env }))
    .summary;
}

test.each(MODES)(
  '%s, what differs between two loads of base is left out and listed, with the neighbours that it moves',
  async (_, env) => {
    const summary = await compare(NOISY, env());
    for (const { route, verdict, changes, ignored } of summary.routes) {
      expect.soft({ verdict, changes }, route).toEqual({ verdict: 'pass', changes: [] });
      expect.soft(ignored[0], route).toMatchObject({ reason: 'unstable', selector: NOISY[route.slice(1)]![1] });
    }
    expect(summary.causes).toEqual([]);
  },
);

test.each(MODES)('%s, a real change is never taken for noise', async (_, env) => {
  const summary = await compare(CHANGED, env());
  const on = (name: string) => summary.routes.find(({ route }) => route === `/${name}`)!;
  const causesOn = (name: string) =>
    summary.causes.filter(({ routes }) => routes.includes(`/${name}`)).map((cause) => cause.description);
  for (const [name, [, cause]] of Object.entries(CHANGED)) {
    expect.soft(on(name).verdict, name).not.toBe('pass');
    expect.soft(causesOn(name).join('\n'), name).toContain(cause);
  }
  expect(on('beside-noise').ignored.map(({ selector }) => selector)).toEqual(['#ad']);
  expect(causesOn('beside-noise')).toHaveLength(1);
  expect(causesOn('in-the-table')).toHaveLength(1);
  for (const name of ['new-on-head', 'lost-hero', 'hidden-ad', 'swollen-ad', 'wrong-reload']) {
    expect.soft(on(name).ignored, name).toEqual([]);
  }
});

test('a hero that the server keeps in a cookie is noise for a new visitor, and steady once the cookie is given', async () => {
  const site = (firstChoice: number): Pages => {
    let choice = firstChoice;
    return {
      '/': (request, response) => {
        const name = /hero=(\w)/.exec(request.headers.cookie ?? '')?.[1] ?? 'ab'[choice++ % 2]!;
        response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': `hero=${name}` });
        response.end(page(`${hero(name)}<p>Text</p>`, HERO_CSS));
      },
    };
  };
  const [base, head] = await Promise.all([serve(site(0)), serve(site(1))]);
  const free = await difftool([base.url, head.url]);
  expect(free.summary.routes[0]).toMatchObject({ verdict: 'pass', ignored: [{ selector: 'div.hero-b' }] });
  const pinned = await difftool([base.url, head.url, '--cookie', 'hero=a']);
  expect(pinned.summary.routes[0]).toMatchObject({ status: 'unchanged', ignored: [] });
});

test('a saved shot remembers its noise, and the listed selector works as a mask', async () => {
  const [first, second, later] = NOISY.unnamed![0];
  const [base, head] = await Promise.all([serve({ '/': inTurn(first, second) }), serve({ '/': later })]);
  const saved = scratchFolder();
  await difftool(['capture', base.url, '--out', saved]);
  const [route] = (await difftool([saved, head.url, '--threshold', '0'])).summary.routes;
  expect(route).toMatchObject({ verdict: 'pass', changes: [], ignored: [{ reason: 'unstable' }] });

  const masked = await difftool([base.url, head.url, '--no-auto-ignore', '--mask', route!.ignored[0]!.selector]);
  expect(masked.summary.routes[0]).toMatchObject({ status: 'unchanged', ignored: [{ reason: 'mask' }] });
});

test('a change over noise is known again in a later run, and another change there is not taken for it', async () => {
  const card = (time: string, style = '') =>
    page(`<div style="height:80px;background:#cde">Updated <time style="${style}">${time}</time></div>`);
  const edits = {
    '/red': ['10:20:30', 'color:red'],
    '/red-later': ['17:45:59', 'color:red'],
    '/green': ['10:20:30', 'color:green'],
  };
  const pagesOf = (write: (time: string, style: string) => Pages[string]): Pages =>
    Object.fromEntries(Object.entries(edits).map(([route, [time, style]]) => [route, write(time!, style!)]));
  const tinted = (time: string, style: string) => card(time, style).replace('#cde', '#fa0');
  const base = await serve(
    pagesOf((time) => inTurn(card(time.replace(/\d$/, '7').replace('1', '0')), card('23:13:14'))),
  );
  const head = await serve(pagesOf(tinted));

  const { summary } = await difftool([base.url, head.url, '--routes', JSON.stringify(Object.keys(edits))]);

  const [red, redLater, green] = summary.routes.map(({ changes }) => changes.map(({ fingerprint }) => fingerprint));
  expect(summary.routes.map(({ ignored }) => ignored)).toEqual([[], [], []]);
  expect(red).toHaveLength(1);
  expect(redLater).toEqual(red);
  expect(green).not.toEqual(red);
  expect(summary.causes.map(({ type }) => type)).toEqual(['style', 'style', 'style']);
});

test('noise behind a dialog that has lost a button is no cause, and no part of the change', async () => {
  const shop = (time: string, more: string) =>
    page(
      `<h1>Shop</h1><p style="position:absolute;top:150px;margin:0;width:900px">Prices as of ${time}</p>
      <dialog open style="top:100px;left:400px;margin:0;height:200px"><form><input><button>Send</button>${more}</form></dialog>`,
    );
  const cancel = '<button style="display:block;margin-top:120px">Cancel</button>';
  const base = await serve({
    '/a': inTurn(shop('09:11:11', cancel), shop('10:48:08', cancel)),
    '/b': inTurn(shop('14:02:53', cancel), shop('15:36:27', cancel)),
  });
  const head = await serve({ '/a': shop('20:20:30', ''), '/b': shop('23:59:46', '') });

  const { summary } = await difftool([base.url, head.url, '--routes', '["/a", "/b"]']);

  const [a, b] = summary.routes;
  expect(a.defects.map(({ kind }) => kind)).toEqual(['lost-control']);
  expect(summary.causes.map(({ type }) => type)).toEqual(['removed']);
  expect(b.changes.map(({ fingerprint }) => fingerprint)).toEqual(a.changes.map(({ fingerprint }) => fingerprint));
});
