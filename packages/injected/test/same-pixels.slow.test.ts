// Head gets to each picture by a way that depends on timing. Base has the same picture from the start.
import { pbkdf2Sync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { page } from '@difftool/testkit';
import { after, block, compareSites, LIME, notPassing } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const script = (code) => `<script>${code}</script>`;

/** `pairs` has base's and head's markup for each route. */
async function compareWays(pairs, files = {}, config = {}) {
  return compareSites(
    (colour) => ({
      ...files,
      ...Object.fromEntries(
        Object.entries(pairs).map(([route, ways]) => [route, page(ways[colour === 'lime' ? 0 : 1])]),
      ),
    }),
    config,
  );
}

test('an element that has moved is painted as if it never had, and keeps its focus, hover and scrolling', async () => {
  const card = (style, code = '') => `<style>@keyframes zoom{from{transform:scale(1.3)}}b:hover{background:lime}
    #card{border:3px solid;padding:16px;width:fit-content;margin:20.5px auto;will-change:transform;${style}}</style>
    <div id="card"><h2>A heading</h2><input id="field"><b>Hover</b><div id="list" style="height:50px;overflow:auto">${block('blue', 30)}${block('red')}</div></div>
    ${script(`field.focus(); list.scrollTop = 40; fetch('/wait.txt'); ${code}`)}`;
  const pairs = {
    '/css': [card(''), card('animation:zoom 20s')],
    '/animate': [card(''), card('', `card.animate({ scale: [1.3, 1] }, 20000)`)],
    '/styled': [card(''), card('', `card.style.scale = 1.3; setTimeout(() => (card.style.scale = 1), 500)`)],
  };
  const routes = [...Object.keys(pairs), { path: '/css?hover', steps: [{ hover: 'b' }] }];
  expect(notPassing(await compareWays(pairs, { '/wait.txt': after(400, '') }, { routes }))).toEqual([]);
});

test('the CSS animations in an SVG image are over, and it is painted below the first screen too', async () => {
  const image = (style) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><style>${style}</style><rect width="40" height="40"/><text y="80">Café</text></svg>`;
  const once = gzipSync(image('@keyframes k{to{opacity:1}}rect{opacity:0;animation:k 20s 5s forwards}'));
  const uses = (name) =>
    `<img src="/${name}.svg" width="200" height="100"><p style="height:100px;background:url(/${name}.svg)"></p>${block('white', 3000)}`.repeat(
      2,
    );
  const run = await compareWays(
    { '/endless': [uses('still'), uses('endless')], '/once': [uses('still'), uses('once')] },
    {
      '/still.svg': image(''),
      '/endless.svg': after(
        300,
        image('@keyframes k{0%,to{translate:150px}}rect{animation:k 1s infinite}'),
        'image/svg+xml',
      ),
      '/once.svg': (_, response) =>
        response
          .writeHead(200, {
            'content-type': 'image/svg+xml',
            'content-encoding': 'gzip',
            'content-length': once.length,
          })
          .end(once),
    },
  );
  expect(notPassing(run)).toEqual([]);
});

test.each(['/badge.svg', '/_badge'])(
  'an SVG image that animates itself is painted below the first screen: %s',
  async (file) => {
    const image = (content) =>
      after(
        300,
        `<svg xmlns="http://www.w3.org/2000/svg"><rect width="40" height="40">${content}</rect></svg>`,
        'image/svg+xml',
      );
    const run = await compareSites((colour) => ({
      [file]: image(colour === 'red' ? '<animate attributeName="x" to="50" dur="1s" repeatCount="indefinite"/>' : ''),
      '/': page(`${block('white', 3000)}<img src="${file}" width="100" height="100">`),
    }));
    expect(notPassing(run)).toEqual([]);
  },
);

test('a font is used however late it comes, whatever its font-display', async () => {
  const mono = readFileSync('/usr/share/fonts/truetype/liberation/LiberationMono-Regular.ttf');
  const text = (display, file) =>
    `<style>@font-face{font-family:web;font-display:${display};src:url(/${file}.ttf)}p{font:40px web,serif}</style><p>Text</p>`;
  const run = await compareWays(
    {
      '/optional': [text('swap', 'soon'), text('optional', 'soon')],
      '/fallback': [text('swap', 'soon'), text('fallback', 'late')],
    },
    { '/soon.ttf': after(300, mono), '/late.ttf': after(3400, mono) },
    { timeout: 60 },
  );
  expect(notPassing(run)).toEqual([]);
});

test("the browser's message at an invalid field is not shown, and the page notices nothing", async () => {
  const form = '<form><input id="field" required onblur="this.remove()"><button id="send">Send</button></form>';
  const later = (code) => form + script(`setTimeout(() => { ${code}; fetch('/wait.txt') }, 100)`);
  const run = await compareWays(
    { '/': [later('field.focus()'), later('send.click()')] },
    { '/wait.txt': after(600, '') },
  );
  expect(notPassing(run)).toEqual([]);
});

test("the page's time stands still for every request, and passes for every kind of delay", async () => {
  const done = `document.body.style.background = 'lime'`;
  const codes = {
    '/requests': `setInterval(() => {}, 20); for (let i = 0; i < 4; i++) await (await fetch('/wait.txt?' + i)).text();
      if (performance.now() < 20) ${done}`,
    '/task': `await scheduler.postTask(() => {}, { delay: 2500 }); ${done}`,
    '/blob': `Object.assign(document.createElement('canvas'), { width: 4000, height: 4000 }).toBlob(() => (${done}))`,
  };
  const pages = Object.entries(codes).map(([route, code]) => [
    route,
    page(`Text${script(`(async () => { ${code} })()`)}`),
  ]);
  const run = await compareSites(() => ({ ...Object.fromEntries(pages), '/wait.txt': after(30, '') }));
  for (const route of Object.keys(codes))
    expect([run.image(route, 'base').at(600, 400), run.image(route).at(600, 400)], route).toEqual([LIME, LIME]);
});

test('one long computation is waited for, and an endless series of them is not', async () => {
  const began = performance.now();
  pbkdf2Sync('', '', 500_000, 32, 'sha256');
  const iterations = Math.round((500_000 * 6000) / (performance.now() - began));
  const codes = {
    '/long': `const key = await crypto.subtle.importKey('raw', new Uint8Array(8), 'PBKDF2', false, ['deriveKey']);
      const how = { name: 'PBKDF2', hash: 'SHA-256', salt: new Uint8Array(8), iterations: ${iterations} };
      await crypto.subtle.deriveKey(how, key, { name: 'AES-GCM', length: 256 }, false, ['decrypt']);
      document.body.style.background = 'lime'`,
    '/endless': `for (;;) await createImageBitmap(await new OffscreenCanvas(300, 300).getContext('2d').canvas.convertToBlob())`,
  };
  const pages = Object.entries(codes).map(([route, code]) => [
    route,
    page(`Text${script(`(async () => { ${code} })()`)}`),
  ]);
  // A wait that lasted until this timeout would outlast the test.
  const run = await compareSites(() => Object.fromEntries(pages), { timeout: 300 });
  expect([run.image('/long', 'base').at(600, 400), run.image('/long').at(600, 400)]).toEqual([LIME, LIME]);
  expect(run.notes('/endless')).toContain('still changing');
});
