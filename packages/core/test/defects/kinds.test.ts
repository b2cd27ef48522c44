import { readFileSync } from 'node:fs';
import { difftool, page, paint, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';

const STYLES = `.card{width:200px;margin:16px;padding:8px;background:#dde}.box{position:relative;margin:16px}
  .cover{position:absolute;left:0;top:0;width:160px;height:40px;background:#246;color:#fff}`;
const LONG = 'Extra orders cost two dollars each, billed monthly';
const styled = (body: string, after: string, before = '') => [
  page(body, STYLES + before),
  page(body, STYLES + before + after),
];
const edited = (before: string, after: string, css = '') =>
  [before, after].map((body) => page(`<h1>Shop</h1>${body}`, STYLES + css));
const added = (always: string, extra: string, css = '') => edited(always, always + extra, css);
const dialog = (buttons: string) =>
  `<div role="dialog"><h2>New order</h2><label>Name <input></label><p>${buttons}</p></div>`;
const slides = (...titles: string[]) => `<div class="card">${titles.map((title) => `<p>${title}</p>`).join('')}</div>`;
const CARD = `<div class="card"><p>${LONG}</p></div>`;
const FONT = '@font-face{font-family:Brand;src:url(/brand.ttf)}';

/** The two pages of each route, and its defects. Each case that is left alone stands beside one that is not. */
const CASES: Record<string, [pages: string[], ...defects: string[]]> = {
  ellipsis: [
    styled(CARD, 'p{overflow:hidden;white-space:nowrap;text-overflow:ellipsis}'),
    'clipped "Extra orders cost two…" is now cut off at 390 px',
  ],
  'fixed-height': [
    styled(CARD, '.card{height:46px;overflow:hidden}'),
    'clipped "Extra orders cost two…" is now cut off at 390 px',
  ],
  'cut-before': [styled(CARD, 'p{width:150px}', 'p{overflow:hidden;white-space:nowrap}')],
  scroller: [styled(CARD, '.card{overflow-x:auto}p{white-space:nowrap}')],
  'folded-shut': [styled(`<h1>Shop</h1>${CARD}`, '.card{height:0;padding:0;overflow:hidden}')],
  'for-screen-readers': [styled(`<h1>Shop</h1>${CARD}`, 'p{position:absolute;width:1px;height:1px;overflow:hidden}')],
  'next-slide': [
    styled(
      '<div class="card"><div><p>First slide</p><p>Second slide</p></div></div>',
      '.card>div{transform:translateX(-200px)}',
      '.card{padding:0;overflow:hidden}.card>div{display:flex}p{flex:0 0 200px}',
    ),
  ],

  'slide-put-first': [
    edited(
      slides('Second slide', 'Third slide'),
      slides('First slide', 'Second slide', 'Third slide'),
      '.card{display:flex;overflow:hidden}p{flex:0 0 150px}',
    ),
  ],

  'out-of-border': [
    styled(
      '<div class="card"><p>Extra orders cost two dollars each</p></div>',
      'p{white-space:nowrap}',
      '.card{background:none;border:1px solid #e5e7eb;border-radius:8px}',
    ),
    'overflow "Extra orders cost two…" now sticks out of div.card at 390 px',
  ],
  'round-button': [
    styled(
      '<button>Create an account</button>',
      'button{width:40px}',
      'button{height:40px;border:0;border-radius:20px;background:#25c;color:#fff;white-space:nowrap}',
    ),
    'overflow "Create an account" now sticks out of its box at 390 px',
  ],
  'wide-page': [
    styled(`<h1>Shop</h1><div class="card">Plans</div>`, '.card{width:458px}'),
    'overflow The page now scrolls sideways at 390 px: "Plans" sticks out by 100 px',
  ],
  'out-of-card': [
    styled(`<div class="card"><p>Extra orders cost two dollars each</p></div>`, 'p{white-space:nowrap}'),
    'overflow "Extra orders cost two…" now sticks out of div.card at 390 px',
  ],
  'out-of-screen': [
    styled(`<h1>Shop</h1><p>${LONG} or yearly</p>`, 'p{white-space:nowrap}', 'body{overflow-x:hidden}'),
    'overflow "Extra orders cost two…" now sticks out of the screen at 390 px',
  ],
  'out-of-unpainted-box': [
    styled(
      `<div class="card"><p>Extra orders cost two dollars each</p></div>`,
      'p{white-space:nowrap}',
      '.card{background:#fff}',
    ),
  ],
  'badge-on-corner': [
    added('', '<div class="card box">Plans<b style="position:absolute;top:-12px;right:-12px">New</b></div>'),
  ],
  'closed-drawer': [
    edited('<p>Old</p>', `<p>New</p><nav style="position:fixed;right:0;translate:100%">${LONG} undefined</nav>`),
  ],
  padding: [styled(CARD, '.card{padding:16px}')],

  collision: [
    styled('<h2>Your plan</h2><p>Renews in May</p>', 'p{margin-top:-46px}'),
    'overlap "Your plan" now collides with "Renews in May" at 390 px',
  ],
  'tight-lines': [
    styled(CARD, 'p{line-height:5px}'),
    'overlap The lines of "Extra orders cost two…" now run into each other at 390 px',
  ],
  covered: [
    edited(
      '<div class="box">Free delivery on all your orders</div>',
      '<div class="box">Free delivery on all your orders<div class="cover"></div></div>',
    ),
    'overlap "Free delivery on all…" is now covered by div.cover at 390 px',
  ],
  'covered-field': [
    edited(
      '<div class="box"><input aria-label="Email"></div>',
      '<div class="box"><input aria-label="Email"><div class="cover"></div></div>',
    ),
    'overlap "Email" is now covered by div.cover at 390 px',
  ],
  behind: [
    edited(
      '<div class="box">Free delivery</div>',
      '<div class="box">Free delivery<div class="cover" style="z-index:-1;background:#fe9"></div></div>',
    ),
  ],
  'transparent-box': [
    edited(
      '<div class="box">Free delivery</div>',
      '<div class="box">Free postage<div class="cover" style="background:none"></div></div>',
    ),
  ],
  menu: [
    edited(
      '<div class="box">Free delivery</div>',
      '<div class="box">Free delivery<div class="cover" role="menu">Sign out</div></div>',
    ),
  ],
  'sticky-bar': [added('', '<div class="cover" style="position:fixed;top:24px">Winter sale</div>')],
  modal: [
    added(
      CARD,
      '<div style="position:fixed;inset:0;background:#000d"></div><dialog open style="top:90px">Are you sure?</dialog>',
    ),
  ],

  contrast: [
    styled('<h1>Shop</h1><p>Free delivery</p>', 'p{color:#eee}', 'p{color:#333}'),
    'contrast The contrast of "Free delivery" fell from 13:1 to 1.1:1',
  ],
  'modern-colours': [
    styled('<h1>Shop</h1><p>Free delivery</p>', 'p{background:oklch(0.3 0 0)}', 'p{color:oklch(0.2 0 0)}'),
    'contrast The contrast of "Free delivery" fell from 18:1 to 1.3:1',
  ],
  'still-readable': [styled('<p>Free delivery</p>', 'p{color:#767676}')],
  'faint-before': [styled('<h1>Shop</h1><p>Free delivery</p>', 'p{color:#ddd}', 'p{color:#bbb}')],
  'with-shadow': [styled('<h1>Shop</h1>', 'h1{color:#fff;text-shadow:0 0 2px #000,0 0 2px #000,0 0 2px #000}')],
  disabled: [edited('<button>Send</button>', '<button disabled>Send</button>')],

  image: [
    edited(
      '<img src="/photo.png" width="60" height="60" alt="">',
      '<img src="/gone.png" width="60" height="60" alt="">',
    ),
    'missing-asset The image /gone.png does not load',
  ],
  background: [
    styled(
      '<h1>Shop</h1><div class="card"></div>',
      '.card{background:url(/gone.png)}',
      '.card{background:url(/photo.png)}',
    ),
    'missing-asset The image /gone.png does not load',
  ],
  font: [
    styled('<p>Free delivery</p>', '', `${FONT}p{font-family:Brand,serif}`),
    'missing-asset The font "Brand" no longer loads',
  ],
  'broken-before': [edited('<img src="/gone.png" alt="Logo"> Old', '<img src="/gone.png" alt="Logo"> New')],
  beacon: [added('', '<p>Thanks</p><img src="/gone.png" width="1" height="1">')],

  price: [edited('<b>$40</b>', '<b>$NaN</b>'), 'bad-text "$40" now reads "$NaN"'],
  template: [added('', '<p>Hello, {{ user.name }}</p>'), 'bad-text The page shows "Hello, {{ user.name }}"'],
  'code-sample': [added('', '<pre>total = NaN</pre><p>Write <code>{{ name }}</code></p>')],
  prose: [added('', '<p>The order of the keys is <em>undefined</em>.</p>')],

  'lost-button': [
    edited(dialog('<button>Cancel</button> <button>Create</button>'), dialog('<button>Cancel</button>')),
    'lost-control "Create" is gone from the dialog "New order"',
  ],
  'hidden-field': [
    styled('<form><label>Email <input></label><button>Join</button></form>', 'input{visibility:hidden}'),
    'lost-control "Email" is gone from the form',
  ],
  renamed: [edited(dialog('<button>Create</button>'), dialog('<button>Add</button>'))],
  'now-a-link': [
    edited(
      dialog('<button>Cancel</button><button>Create</button>'),
      dialog('<a href="/">Back</a><button>Create</button>'),
    ),
  ],
  'one-row-less': [edited(dialog('<button>Remove</button><button>Remove</button>'), dialog('<button>Remove</button>'))],
};

test('each kind of defect is named, and what only looks like one is left alone', async () => {
  const photo = paint(60, 60, [{ x: 0, y: 0, width: 60, height: 60, colour: [200, 90, 90] }]);
  const font = readFileSync('/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf');
  const pagesOf = (side: number) =>
    Object.fromEntries(Object.entries(CASES).map(([name, [pages]]) => [`/${name}`, pages[side]]));
  const base = await serve({ ...pagesOf(0), '/photo.png': photo, '/brand.ttf': font });
  const head = await serve({ ...pagesOf(1), '/photo.png': photo });
  const routes = JSON.stringify(Object.keys(pagesOf(0)));
  const { summary } = await difftool([
    base.url,
    head.url,
    '--routes',
    routes,
    '--viewport',
    '390x300',
    '--no-auto-ignore',
    '--images',
    'none',
  ]);

  const found = summary.routes.map(({ route, defects }) => [
    route.slice(1),
    defects.map(({ kind, description }) => `${kind} ${description}`),
  ]);
  expect(Object.fromEntries(found)).toEqual(
    Object.fromEntries(Object.entries(CASES).map(([name, [, ...defects]]) => [name, defects])),
  );
  const routesWhere = (isWanted) => summary.routes.filter(isWanted).map(({ route }) => route);
  // Pages that did not differ would show nothing about what is left alone.
  expect(routesWhere(({ status }) => status !== 'changed' && status !== 'size-changed')).toEqual([]);
  expect(routesWhere(({ verdict, defects }) => defects.length > 0 && verdict !== 'fail')).toEqual([]);
  // Nothing in that page was edited: its font's file is gone.
  expect(routesWhere(({ defects }) => defects.some(({ causes }) => causes.length === 0))).toEqual(['/font']);
});
