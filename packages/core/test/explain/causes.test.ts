import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { difftool, page, type Pages, paint, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';

const square = (red: number) => paint(60, 60, [{ x: 0, y: 0, width: 60, height: 60, colour: [red, 90, 90] }]);
const paragraphs = (count: number) =>
  Array.from({ length: count }, (_, n) => `<p>Paragraph ${n} says ${n * 7919}</p>`).join('');
const items = (...names: string[]) => names.map((name) => `<li>${name}</li>`).join('');
const styled = (body: string, before: string, after: string) => [page(body, before), page(body, after)];
const edited = (write: (isHead: boolean) => string, css = '') => [page(write(false), css), page(write(true), css)];
const shadow = (css: string) =>
  `<x-card><template shadowrootmode="open"><style>${css}</style><b class="title">Card</b><slot></slot></template><i>light</i></x-card>`;

const CHART = `<script>const { clientWidth } = document.currentScript.parentNode;
  document.write(\`<div style="width:\${clientWidth}px"><svg width="\${clientWidth}" height="50"><rect width="\${clientWidth / 2}" height="50"/></svg></div>\`)</script>`;
const MENU = `<ul id="menu" style="position:absolute;margin:0;background:#9cf"><li>Item</ul>
  <script>const { left, bottom } = anchor.getBoundingClientRect(); Object.assign(menu.style, { left: left + 'px', top: bottom + 'px' })</script>`;

/** The two pages of each route, and every cause that the route should have. */
const CASES: Record<string, [pages: string[], causes: string[]]> = {
  text: [
    edited((head) => `<table><tr><td>Car<td class="price">${head ? '$46,000' : '$40,000'}<td>each</table>`),
    ['text td.price "$40,000" → "$46,000"'],
  ],
  'class-in-oklch': [
    edited(
      (head) => `<h1 class="${head ? 'bg-emerald-700' : 'bg-indigo-600'}">Choose</h1>`,
      '.bg-indigo-600{background:oklch(0.511 0.262 276.966)}.bg-emerald-700{background:oklch(0.508 0.118 165.612)}',
    ),
    ['style h1 background-color #4f39f6 → #007a55'],
  ],
  'rule-in-oklch': [
    styled('<h1>Choose</h1>', 'h1{background:oklch(0.5 0.2 270)}', 'h1{background:oklch(0.5 0.1 160)}'),
    ['style h1 background-color oklch(0.5 0.2 270) → oklch(0.5 0.1 160)'],
  ],
  'long-text': [
    edited(
      (head) =>
        `<p class="terms">${'Some words come first. '.repeat(9)}Pay within ${head ? 14 : 30} days or else. ${'More follow. '.repeat(9)}</p>`,
    ),
    ['text p.terms "…Pay within 30 days or else.…" → "…Pay within 14 days or else.…"'],
  ],
  added: [
    edited(
      (head) => `${head ? '<div class="promo">Winter sale</div>' : ''}${paragraphs(40)}`,
      '.promo{height:40px;background:gold}',
    ),
    ['added div.promo added "Winter sale", 40 px; the content below moved down'],
  ],
  removed: [
    edited((head) => `<div>Top</div>${head ? '' : '<div class="note">Old</div>'}<div>Rest</div>${paragraphs(9)}`),
    ['removed div.note removed "Old", 24 px; the content below moved up'],
  ],
  'inserted-sibling': [
    edited(
      (head) => `<ul class="menu">${items('Ant', ...(head ? ['Bee'] : []), 'Cat', 'Dog', 'Eel')}</ul>`,
      'li{height:24px}li:nth-child(odd){background:#ccc}',
    ),
    ['added .menu li added "Bee", 24 px; the content below moved down'],
  ],
  'badge-in-heading': [
    edited(
      (head) => `<h2>Plans ${head ? '<span class="badge">new</span>' : ''}</h2>`,
      '.badge{display:inline-block;height:28px;line-height:1}',
    ),
    ['added span.badge added "new", 28 px'],
  ],
  'swapped-image': [
    edited((head) => `<img class="cover" src="/${head ? 'new' : 'old'}.png?signature=abc">`),
    ['image img.cover /old.png → /new.png'],
  ],
  'replaced-file': [
    edited(() => '<img class="photo" src="/photo.png">'),
    ['image img.photo the content of /photo.png changed'],
  ],
  'larger-file': [
    edited(() => `<img class="map" src="/map.png">${paragraphs(3)}`),
    ['image img.map the content of /map.png changed'],
  ],
  reordered: [
    edited((head) => `<ul>${items(...(head ? ['Cat', 'Ant', 'Bee'] : ['Ant', 'Bee', 'Cat']))}</ul>`),
    ['added li moved among its siblings'],
  ],
  unfolded: [
    edited(
      (head) =>
        `<details id="faq" ${head ? 'open' : ''}><summary>Why?</summary><p>Because</p></details>${paragraphs(3)}`,
    ),
    ['style #faq open attribute unset → set'],
  ],
  marker: [
    styled(`<ul>${items('Ant')}</ul>`, '', 'li::marker{color:red}'),
    ['style li::marker color #000000 → #ff0000'],
  ],
  'app-shell': [
    edited(
      (head) => `<main>${paragraphs(60)}${head ? '<div class="new">New</div>' : ''}<div>End</div></main>`,
      'html,body{height:100%;overflow:hidden}main{height:100%;overflow:auto}',
    ),
    ['added div.new added "New", 24 px; the content below moved down'],
  ],
  drawing: [
    edited(
      (head) =>
        `<p>Status</p><svg class="icon" width="40" height="40"><g><circle cx="20" cy="20" r="${head ? 18 : 9}"/></g></svg>`,
    ),
    ['image svg.icon the drawing changed'],
  ],
  inherited: [
    styled(
      `<main class="story">${paragraphs(200)}</main>`,
      '.story{color:#111}p{border-top:1px solid}',
      '.story{color:#c00}p{border-top:1px solid}',
    ),
    ['style .story color #111111 → #cc0000'],
  ],
  'relative-units': [
    styled(
      `<h2>Title</h2>${paragraphs(9)}`,
      'html{font-size:16px}h2{font-size:2rem;padding:1em}',
      'html{font-size:20px}h2{font-size:2rem;padding:1em}',
    ),
    ['style html font-size 16px → 20px'],
  ],
  padding: [
    styled(`<header>Shop</header>${paragraphs(40)}`, 'header{padding:8px 16px}', 'header{padding:20px 16px}'),
    ['style header padding 8px 16px → 20px 16px'],
  ],
  'logical-margin': [
    styled('<p class="lead">Lead</p>', '.lead{margin-inline-start:1rem}', '.lead{margin-inline-start:3rem}'),
    ['style .lead margin-left 1rem → 3rem'],
  ],
  'new-border': [
    styled(`<div class="card">Card</div>${paragraphs(3)}`, '.card{}', '.card{border:2px solid red}'),
    ['style .card border none → 2px solid #ff0000'],
  ],
  'one-border': [
    styled('<hr>', 'hr{border:0;border-top:1px solid #000}', 'hr{border:0;border-top:4px dashed #000}'),
    ['style hr border-top 1px solid #000000 → 4px dashed #000000'],
  ],
  'idle-position': [
    edited(
      (head) =>
        `<div style="${head ? '' : 'position:relative'}">${head ? '' : '<div class="code">Code</div>'}</div>${paragraphs(40)}`,
    ),
    ['removed div.code removed "Code", 24 px; the content below moved up'],
  ],
  alignment: [styled('<h1>Hello</h1>', '', 'h1{text-align:center}'), ['style h1 text-align start → center']],
  hidden: [
    styled(`<nav>${paragraphs(2)}</nav><h2>Rest</h2>`, '', 'nav{display:none;color:red}'),
    ['style nav display block → none'],
  ],
  'custom-property': [
    ['#0d6efd', '#dc3545'].map((colour) =>
      page(
        '<p class="a">One</p><p class="b">Two</p>',
        `:root{--brand:${colour}}.a{--own:var(--brand);background:var(--own)}.b{border:3px solid var(--brand)}`,
      ),
    ),
    ['style :root --brand #0d6efd → #dc3545'],
  ],
  'hashed-classes': [
    [
      ['a1B2c', 'css-1x2y3z', 'teal'],
      ['Zx9_k', 'css-9q8w7e', 'orange'],
    ].map(([hash, wrapper, colour]) =>
      page(
        `<div class="${wrapper}"><p>Intro</p><div class="Button_primary__${hash}">Buy</div></div>`,
        `.${wrapper}{padding:9px;color:#333}.Button_primary__${hash}{background:${colour}}`,
      ),
    ),
    ['style div[class*="Button_primary"] background-color #008080 → #ffa500'],
  ],
  'swapped-class': [
    edited(
      (head) => `<div class="alert ${head ? 'bg-red' : 'bg-blue'}">Mind</div>`,
      '.bg-red{background:#f00}.bg-blue{background:#00f}',
    ),
    ['style div.alert background-color #0000ff → #ff0000'],
  ],
  'shadow-root': [
    edited((head) => shadow(`.title{color:${head ? '#f00' : '#00f'}}`)),
    ['style .title color #0000ff → #ff0000'],
  ],
  'shadow-host': [
    edited((head) =>
      shadow(`:host{display:block;background:${head ? '#fa0' : '#0af'}}::slotted(i){color:${head ? '#050' : '#500'}}`),
    ),
    ['style :host background-color #00aaff → #ffaa00', 'style ::slotted(i) color #550000 → #005500'],
  ],
  'pseudo-element': [
    styled('<p class="tip">Tip</p>', '.tip:before{content:"!";color:#00f}', '.tip:before{content:"!";color:#f00}'),
    ['style .tip::before color #0000ff → #ff0000'],
  ],
  'new-pseudo-element': [
    styled('<label class="needed">Name</label>', '', '.needed::after{content:" *";color:red}'),
    ['style .needed::after content normal → " *"'],
  ],
  'inline-style': [
    edited((head) => `<div id="bar" style="height:20px;background:navy;width:${head ? 70 : 30}%"></div>`),
    ['style #bar width 30% → 70%'],
  ],
  cascade: [
    ['#00f', '#f00'].map((colour) =>
      page(
        '<div id="x" class="box"><b>Text</b></div>',
        `@layer low{#x#x b{color:#0a0}}.box{& b{color:${colour}}}:where(#x) b{color:#0a0}`,
      ),
    ),
    ['style .box b color #0000ff → #ff0000'],
  ],
  attribute: [
    edited((head) => `<input id="agree" type="checkbox" ${head ? 'checked' : ''}>`),
    ['style #agree checked attribute unset → set'],
  ],
  'two-edits': [
    [0, 1].map((head) =>
      page(
        `<header>Shop</header>${paragraphs(20)}<p class="total">Total ${head ? 79 : 19}</p>`,
        `header{margin-bottom:${head ? 60 : 20}px}`,
      ),
    ),
    ['style header margin-bottom 20px → 60px', 'text p.total "Total 19" → "Total 79"'],
  ],
  'measured-chart': [
    [16, 40].map((padding) =>
      page(`<section class="card"><div id="room">${CHART}</div></section>`, `.card{padding:${padding}px}`),
    ),
    ['style .card padding 16px → 40px'],
  ],
  'measured-menu': [
    [16, 40].map((padding) =>
      page(`<section class="card"><b id="anchor">Open</b></section>${MENU}`, `.card{padding:${padding}px}`),
    ),
    ['style .card padding 16px → 40px'],
  ],
  'length-of-its-own': [
    [0, 1].map((head) =>
      page(
        `<section class="card"><div id="bar" style="height:20px;background:navy;width:${head ? 300 : 100}px"></div></section>
         <b id="tag" style="position:absolute;top:200px;left:${head ? 150 : 50}px">Tag</b>`,
        `.card{padding:${head ? 40 : 16}px}`,
      ),
    ),
    ['style .card padding 16px → 40px', 'style #bar width 100px → 300px', 'style #tag left 50px → 150px'],
  ],
  'library-classes': [
    edited(
      (head) =>
        ['MuiTab-root', 'MuiSwitch-switchBase PrivateSwitchBase-root']
          .map((names) => `<p class="MuiButtonBase-root ${names}">${head ? 'After' : 'Before'}</p>`)
          .join('') + `<p class="mt-4" role="status">${head ? 'Sent' : 'Waiting'}</p>`,
    ),
    [
      'text p.MuiTab-root "Before" → "After"',
      'text p.MuiSwitch-switchBase "Before" → "After"',
      'text p[role="status"] "Waiting" → "Sent"',
    ],
  ],
  // Everything lies in the one changed region, and only the background paints differently.
  invisible: [
    [0, 1].map((head) =>
      page(
        `<section class="panel" data-build="${head}">
          ${head ? '<div class="wrap">' : ''}<p class="copy">Same</p>${head ? '</div><span></span><script>;</script>' : ''}
          <p hidden>${head}</p><p style="opacity:0">${head}</p><p style="visibility:hidden">${head}</p>
          <div style="height:0;overflow:hidden"><p>${head}</p></div><div class="spacer"></div><img src="/old.png?v=${head}">
        </section>`,
        `.panel{background:${head ? '#fcc' : '#9cf'}}.copy{border-color:${head ? 'red' : 'blue'};min-width:${head}px;cursor:${head ? 'help' : 'auto'}}
         .spacer{height:9px;color:${head ? 'red' : 'blue'}}`,
      ),
    ),
    ['style .panel background-color #99ccff → #ffcccc'],
  ],
  // No script can look into a closed shadow root, and the banner that moved it did not change it.
  unknown: [
    edited(
      (head) =>
        `<div><template shadowrootmode="closed"><h1>${head ? 'After' : 'Before'}</h1></template></div><p data-n="${head}">Same</p>`,
    ),
    [],
  ],
};

function causesOn(summary, route: string, viewport = '1280x800') {
  const { changes } = summary.routes.find((result) => result.route === route && result.viewport === viewport);
  expect(changes, `${route} should differ`).not.toEqual([]);
  const ids = changes.flatMap((change) => change.causes);
  return summary.causes.filter((cause) => ids.includes(cause.id));
}

const inWords = (causes) =>
  causes.map(({ type, selector, description }) => `${type} ${selector} ${description}`).sort();

async function compare(sideOf: (side: 0 | 1) => Pages, args: string[]) {
  const [base, head] = await Promise.all([serve(sideOf(0)), serve(sideOf(1))]);
  return difftool([base.url, head.url, '--no-auto-ignore', '--images', 'none', ...args]);
}

test('each kind of edit is named, and none of its effects', async () => {
  const routes = Object.keys(CASES).map((name) => `/${name}`);
  const { summary } = await compare(
    (side) => ({
      ...Object.fromEntries(Object.entries(CASES).map(([name, [pages]]) => [`/${name}`, pages[side]!])),
      '/old.png': square(0),
      '/new.png': square(250),
      '/photo.png': square(side * 250),
      '/map.png': side ? paint(90, 90) : square(0),
    }),
    ['--routes', JSON.stringify(routes)],
  );
  for (const [name, [, expected]] of Object.entries(CASES)) {
    expect.soft(inWords(causesOn(summary, `/${name}`)), name).toEqual(expected.toSorted());
  }
  expect(causesOn(summary, '/added')[0]).toMatchObject({ from: null, to: 'Winter sale', rule: null });
  expect(causesOn(summary, '/text')[0]).toMatchObject({ from: '$40,000', to: '$46,000', property: null });
  expect(causesOn(summary, '/custom-property')[0]).toMatchObject({ property: '--brand', rule: { selector: ':root' } });
  expect(causesOn(summary, '/swapped-class')[0].classes).toEqual({ added: ['bg-red'], removed: ['bg-blue'] });
  expect(causesOn(summary, '/inline-style')[0].rule).toEqual({ selector: '[style]', source: '/inline-style' });
  const { changes } = summary.routes.find(({ route }) => route === '/two-edits')!;
  expect(changes.map((change) => change.causes.length)).toEqual(changes.map(() => 1));
});

test('a rule is one cause for all routes and viewports, with its file and line under any prefix', async () => {
  const cdn = await serve({
    '/0/kit.css': '\n\n.kit{color:#00f}',
    '/1/kit.css': '\n\n\n.kit{color:#f00}',
  });
  const link = (href: string, body: string) => page(`<link rel="stylesheet" href="${href}">${body}`);
  const neverStored =
    (html: string): Pages[string] =>
    (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' }).end(html);
  const sideOf = (side: 0 | 1, prefix: string): Pages => {
    const colour = side ? '#dc3545' : '#0d6efd';
    const button = '<a class="btn btn-primary">Buy now</a>';
    const files = {
      'css/site.css': `@import "parts.css";\n/* .btn-primary {\n} */\n.btn-primary{padding:9px}\n\n.btn-primary,\n.other {\n  background: ${colour};\n}
        .tag{color:#000}\n@media print{.tag{color:#111}}\n@media (max-width:500px){\n.tag{color:${colour}}}`,
      'css/parts.css': `\n.part>b{color:${colour}}`,
      'min.css': `a[href='}']{color:red}.min::after{content:"{"}.min{background-color:${colour}}`,
      a: link('css/site.css?v=1', button),
      b: link('css/site.css?v=1', `<h1>Other</h1>${button}${button}`),
      media: link('css/site.css', '<h1 class="tag">Small screens</h1>'),
      import: link('css/site.css', '<p class="part"><b>Part</b></p>'),
      minified: link('min.css', '<p class="min">Minified</p>'),
      foreign: link(`${cdn.url}/${side}/kit.css`, '<h1 class="kit">Kit</h1>'),
      embedded: neverStored(page(`\n\n<style>\n.own{color:${colour}}</style><h1 class="own">Own</h1>`)),
      scripted: page(
        `<h1 class="js">Made</h1><style></style><script>document.styleSheets[1].insertRule('.js{color:${colour}}')</script>`,
      ),
    };
    return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${prefix}/${name}`, content]));
  };
  const [base, head] = await Promise.all([serve(sideOf(0, '/v1')), serve(sideOf(1, '/preview/42'))]);
  const both = (route: string) => ({ path: route, viewport: ['1280x800', '400x600'] });
  const routes = [both('/a'), '/b', both('/media'), '/import', '/minified', '/foreign', '/embedded', '/scripted'];
  const { summary } = await difftool([
    `${base.url}/v1`,
    `${head.url}/preview/42`,
    '--no-auto-ignore',
    '--routes',
    JSON.stringify(routes),
  ]);

  expect(summary.causes[0]).toEqual({
    id: expect.stringMatching(/^c[\da-f]{8}$/),
    classes: { added: [], removed: [] },
    origin: null,
    type: 'style',
    selector: '.btn-primary, .other',
    property: 'background-color',
    from: '#0d6efd',
    to: '#dc3545',
    rule: { selector: '.btn-primary, .other', source: '/css/site.css:6' },
    description: 'background-color #0d6efd → #dc3545',
    routes: ['/a', '/b'],
  });
  expect(Object.fromEntries(summary.causes.slice(1).map(({ routes: [route], rule }) => [route, rule?.source]))).toEqual(
    {
      '/media': '/css/site.css:13',
      '/import': '/css/parts.css:2',
      '/minified': '/min.css:1',
      '/foreign': '//127.0.0.1/1/kit.css:4',
      '/embedded': '/embedded:4',
      '/scripted': '/scripted',
    },
  );
  expect(summary.causes).toHaveLength(7);
  expect(summary.routes.filter(({ route }) => route === '/media').map(({ status }) => status)).toEqual([
    'unchanged',
    'changed',
  ]);
});

test('causes are found in the shot of one element at twice the scale', async () => {
  const { summary } = await compare(
    (side) => ({
      '/': page(
        `${paragraphs(30)}<p>Outside ${side}</p><div id="cart" style="margin-left:300px">${side ? '<div class="gift">Gift</div>' : ''}${paragraphs(2)}</div>`,
      ),
    }),
    ['--element', '#cart', '--viewport', '800x600@2'],
  );
  expect(inWords(summary.causes)).toEqual(['added div.gift added "Gift", 24 px; the content below moved down']);
});

function snapshotsIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.gz'));
  return files.map((name) => gunzipSync(readFileSync(path.join(folder, name))).toString());
}

test('a saved snapshot explains later runs, is the same each time, and holds nothing private', async () => {
  const account = (colour: string, secret: string): Pages => ({
    '/': page(
      `<h1>Account</h1><input type="password" value="${secret}-typed"><input autocomplete="current-password" value="revealed-word">
       <input type="hidden" value="${secret}-token"><p class="private">${secret}-masked <b>${secret}-inner</b></p>
       <div><template shadowrootmode="open"><p class="private">${secret}-shadow</p></template></div>
       <p hidden>${secret}-hidden</p><img src="/a.png?key=${secret}-query"><p style="background:url(/a.png?key=${secret}-css)">End</p>`,
      `h1{color:${colour}}`,
    ),
    '/a.png': square(0),
  });
  const [first, second, head] = await Promise.all([
    serve(account('#00f', 'hush')),
    serve(account('#00f', 'hush')),
    serve(account('#f00', 'hush2')),
  ]);
  const [saved, again] = [scratchFolder(), scratchFolder()];
  await difftool(['capture', first.url, '--out', saved, '--mask', '.private']);
  await difftool(['capture', second.url, '--out', again, '--mask', '.private']);

  const [snapshot] = snapshotsIn(saved);
  expect(snapshot).toContain('Account');
  expect(snapshot).not.toMatch(/hush|revealed|127\.0\.0\.1/);
  expect(snapshotsIn(again)).toEqual([snapshot]);

  const { summary, stdout } = await difftool([saved, head.url, '--mask', '.private']);
  expect(inWords(summary.causes)).toEqual(['style h1 color #0000ff → #ff0000']);
  expect(JSON.stringify(summary) + stdout).not.toContain('hush');
});

test("a theme's colour is one cause, and ids outlast new hashes, new lines and other causes", async () => {
  const app = (side: 0 | 1, hash: string, more: string): Pages => {
    const [colour, own] = [side ? '#cc3300' : '#1976d2', `css-${hash}${side}`];
    return {
      '/': page(
        `<link rel="stylesheet" href="/index-${hash}.css"><p class="Card_title__${hash.slice(3)}">Title</p>${more}
         <p class="button ${own}a">Buy</p><p class="link ${own}b">More</p><p class="chip ${own}c">New</p>`,
        `.${own}a{background:${colour}}.${own}b{color:${colour}}.${own}c{border:4px solid ${colour}80}`,
      ),
      [`/index-${hash}.css`]: `${more && '\n\n'}.Card_title__${hash.slice(3)}{letter-spacing:${side * 4}px}`,
    };
  };
  const first = await compare((side) => app(side, 'Bx81kQ9z', ''), []);
  const second = await compare((side) => app(side, 'C0ffE7aa', `<h1>Sale ${side ? 'ends' : 'starts'}</h1>`), []);

  expect(inWords(first.summary.causes)).toEqual([
    expect.stringMatching(/^style p\.\w+ background-color, color #1976d2 → #cc3300, and 1 more$/),
    'style p[class*="Card_title"] letter-spacing 0px → 4px',
  ]);
  const idsOf = ({ summary }) => new Set(summary.causes.filter(({ type }) => type === 'style').map(({ id }) => id));
  expect(idsOf(second)).toEqual(idsOf(first));
  expect(second.summary.causes).toHaveLength(3);
});
