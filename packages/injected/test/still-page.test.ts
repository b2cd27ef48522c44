import { readFileSync } from 'node:fs';
import { page, serve } from '@difftool/testkit';
import { after, block, BLUE, compareSites, LIME, never, notPassing, RED, repeated } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { isReddish, VIDEO } from './video.ts';

/** A one-pixel GIF that shows one colour and then the other, 50 times a second. */
function gif(first, second) {
  const frame = (pixel) => [0x21, 0xf9, 4, 0, 2, 0, 0, 0, 0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, pixel, 1, 0];
  const loops = [0x21, 0xff, 11, ...Buffer.from('NETSCAPE2.0'), 3, 1, 0, 0, 0];
  const header = [...Buffer.from('GIF89a'), 1, 0, 1, 0, 0x80, 0, 0, ...first, ...second];
  return Buffer.from([...header, ...loops, ...frame(0x44), ...frame(0x4c), 0x3b]);
}

const font = (name) => readFileSync(`/usr/share/fonts/truetype/liberation/${name}.ttf`);

test('animated images and videos show their first frame', async () => {
  const third = await serve({ '/a.gif': gif(RED, BLUE) });
  const video = '<video src="/_video" autoplay muted loop></video>';
  const run = await compareSites(
    (colour) => ({
      '/a.gif': gif(RED, BLUE),
      '/_picture': after(0, gif(RED, BLUE), 'image/gif'),
      '/swapped.gif': gif(colour === 'red' ? RED : LIME, BLUE),
      '/_video': after(0, VIDEO, 'video/webm'),
      '/wait.txt': after(() => 200 + Math.random() * 300, ''),
      '/': page(
        `<img src="/a.gif"><img src="/_picture"><img src="${third.url}/a.gif"><p style="background:url(/a.gif)"></p>${video}
        ${block('white', 4000)}${video}<script>fetch('/wait.txt')</script>`,
        'img,video,p{display:block;margin:0;width:100px;height:100px}',
      ),
      '/swapped': page('<img src="/swapped.gif" width="300" height="300">'),
    }),
    { routes: [...repeated('/', 3), '/swapped'] },
  );
  expect(notPassing(run)).toEqual(['/swapped: changed']);
  for (const route of repeated('/', 3)) {
    const image = run.image(route);
    expect([50, 150, 250, 350].map((y) => image.at(50, y))).toEqual([RED, RED, RED, RED]);
    expect([image.at(50, 450), image.at(50, -50)].map(isReddish)).toEqual([true, true]);
  }
});

test('a video never gets past its first frame, however it is started', async () => {
  const starts = {
    '/autoplay': 'video.autoplay = true; document.body.prepend(video)',
    '/faster': 'video.onplaying = () => (video.playbackRate = 2); document.body.prepend(video); video.play()',
    '/shadow': `host.attachShadow({ mode: 'closed' }).append(video); video.play()`,
    '/detached': 'video.ontimeupdate = video.onplaying = () => document.body.prepend(video); video.play()',
  };
  const pages = Object.entries(starts).map(([route, start]) => [
    route,
    page(
      `<div id="host"></div><script>const video = Object.assign(document.createElement('video'), { muted: true, src: '/_video' });
      video.style = 'display:block;width:100px;height:100px'; document.body.style.background = 'lime';
      video.addEventListener('timeupdate', () => video.currentTime > 0 && (document.body.style.background = 'black'));
      ${start}; fetch('/wait.txt')</script>`,
    ),
  ]);
  const run = await compareSites(() => ({
    ...Object.fromEntries(pages),
    '/_video': after(0, VIDEO, 'video/webm'),
    '/wait.txt': after(800, ''),
  }));
  expect(notPassing(run)).toEqual([]);
  for (const route of Object.keys(starts))
    expect([isReddish(run.image(route).at(50, 50)), run.image(route).at(600, 50)], route).toEqual([true, LIME]);
});

test("a video's controls show no spinner, and one that played unnoticed starts again", async () => {
  const video = (attributes) => `<video src="/_video" width="600" height="340" ${attributes}></video>`;
  const third = await serve({ '/': page(video('controls')), '/_video': after(1200, VIDEO, 'video/webm') });
  const run = await compareSites((colour) => ({
    '/_video': after(colour === 'red' ? 1500 : 0, VIDEO, 'video/webm'),
    '/wait.txt': after(colour === 'red' ? 0 : 3000, ''),
    '/controls': page(`${video('controls')}<script>fetch('/wait.txt')</script>`),
    '/embedded': page(
      `${block('blue', 2000)}<iframe src="${third.url.replace('127.0.0.1', 'localhost')}" width="700" height="400"></iframe>`,
    ),
    '/declared': page(
      `<div><template shadowrootmode="open">${video('autoplay muted')}</template></div><script>fetch('/wait.txt')</script>`,
    ),
  }));
  expect(notPassing(run)).toEqual([]);
  expect(isReddish(run.image('/declared', 'base').at(300, 170))).toBe(true);
});

test('a page that moves by itself looks the same on every load', async () => {
  const jitter = `<script>fetch('/wait.txt')</script>`;
  const pages = {
    '/wait.txt': after(() => Math.random() * 300, ''),
    '/css': page(
      `${block('blue', 100, 'id=spin')}${block('lime', 100, 'id=fade')}<marquee>News</marquee><progress></progress>
      <svg><circle r="20" cy="50"><animate attributeName="cx" from="0" to="300" dur="0.7s" repeatCount="indefinite"/></circle></svg>
      <p id="scripted">Scripted</p><script>scripted.animate({ translate: ['0', '500px'] }, { duration: 900, iterations: Infinity })</script>${jitter}`,
      '@keyframes spin{to{rotate:1turn}}@keyframes fade{to{opacity:1}}#spin{width:100px;animation:spin 1s infinite}#fade{opacity:0;animation:fade 20s 5s forwards}',
    ),
    '/canvas': page(
      `<canvas id="canvas"></canvas><p id="count"></p><script>(function draw(time = 0) { const pen = canvas.getContext('2d'); pen.clearRect(0, 0, 300, 150);
      pen.fillRect((time / 7) % 250, Math.random() * 100, 50, 50); count.textContent = Math.round(Math.min(1, performance.now() / 2000) * 500);
      document.body.style.background = count.textContent === '500' ? 'lime' : 'white'; requestAnimationFrame(draw) })()</script>${jitter}`,
    ),
    '/clock': page(
      `<table border="1"><td id="time"><td id="random"><td id="ticking"></table><script>
      time.textContent = [new Date().toISOString(), Date(), new Intl.DateTimeFormat('en', { timeStyle: 'full' }).format()];
      random.textContent = Math.random(); setInterval(() => (ticking.textContent = Date.now()), 100)</script>${jitter}`,
    ),
    '/slides': page(
      `${block('lime', 100, 'id=slide')}<script>setInterval(() => (slide.style.background = 'black'), 2000)</script>`,
    ),
    '/resizing': page(
      `<canvas id="canvas" style="display:block;width:100%;height:300px"></canvas>${block('blue', 3000)}<noscript>${block('black')}</noscript>
      <script>const widths = []; const seen = () => widths.push(document.body.clientWidth);
      matchMedia('(max-width: 600px)').onchange = seen;
      new ResizeObserver(() => { seen(); setTimeout(() => { const pen = canvas.getContext('2d');
        pen.fillStyle = widths.every((width) => width === 1280) ? 'lime' : 'black'; pen.fillRect(0, 0, 300, 150) }, 100) }).observe(canvas)</script>`,
      '@media (scripting:none){canvas{opacity:0}}',
    ),
  };
  const run = await compareSites(
    () => ({ ...pages, '/scrollbars': `${pages['/resizing']}<style>html{overflow-y:scroll}</style>` }),
    {
      routes: [
        ...['/css', '/canvas', '/clock'].flatMap((route) => repeated(route, 2)),
        '/slides',
        '/resizing',
        '/scrollbars',
      ],
    },
  );
  expect(notPassing(run)).toEqual([]);
  expect(run.summary.routes.flatMap(({ notes }) => notes)).toEqual([]);
  expect(run.image('/css?run=0').at(600, 150)).toEqual(LIME);
  for (const route of ['/canvas?run=0', '/slides', '/resizing', '/scrollbars'])
    expect(run.image(route).at(1279, 50), route).toEqual(LIME);
  expect(run.image('/resizing').height).toBe(3300);
});

test('a caret in a shadow root is not drawn, in 20 loads', async () => {
  const field = `<x-field></x-field>Name<script>const root = document.querySelector('x-field').attachShadow({ mode: 'open' });
    root.innerHTML = '<style>input{caret-color:red!important;font-size:60px;border:0;outline:0;padding:0}</style><input>';
    root.querySelector('input').focus()</script>`;
  const run = await compareSites(() => ({ '/': page(field) }), { routes: repeated('/', 10) });
  expect(notPassing(run)).toEqual([]);
  expect(repeated('/', 10).map((route) => run.image(route).at(0, 30))).not.toContainEqual(RED);
});

test('web fonts are waited for, and one that never comes is named', async () => {
  const text = (bold) =>
    page(
      '<p>Regular and <b>bold text</b></p>',
      `@font-face{font-family:web;src:url(/regular.ttf)}@font-face{font-family:web;font-weight:bold;font-display:swap;src:url(${bold})}p{font:40px web,serif}`,
    );
  const run = await compareSites(
    (colour) => ({
      '/regular.ttf': font('LiberationMono-Regular'),
      '/bold.ttf': after(() => Math.random() * 2000, font('LiberationSans-Bold')),
      '/late.ttf': after(colour === 'red' ? 2000 : 0, font('LiberationSans-Bold')),
      '/never.ttf': never,
      '/never': text('/never.ttf'),
      '/random': text('/bold.ttf'),
      '/late-on-head': text('/late.ttf'),
    }),
    { timeout: 20 },
  );
  expect(notPassing(run)).toEqual([]);
  expect(run.summary.routes.map(({ notes }) => notes)).toEqual([
    ['Did not load: font /never.ttf (no answer in time).'],
    [],
    [],
  ]);
});

test('a route finds nothing that the routes before it left behind', async () => {
  const seen = [];
  const remembers = page(`${block('blue', 100, 'id=box')}<script>
    const traces = [document.cookie, localStorage.length, sessionStorage.length, window.name, history.length > 2];
    indexedDB.databases().then((databases) => {
      box.style.background = databases.length || traces.some(Boolean) ? 'black' : 'lime';
      const leave = () => { document.cookie = localStorage.a = sessionStorage.a = window.name = 'a=1' };
      leave(); onpagehide = leave; indexedDB.open('a'); history.pushState(null, '');
    })</script>`);
  const run = await compareSites(
    () => ({
      '/': (request, response) => {
        seen.push(request.headers.cookie);
        response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'server=1; HttpOnly' }).end(remembers);
      },
    }),
    { routes: repeated('/', 5), concurrency: 1 },
  );
  expect(repeated('/', 5).map((route) => [run.image(route, 'base').at(100, 50), run.image(route).at(100, 50)])).toEqual(
    Array.from({ length: 5 }, () => [LIME, LIME]),
  );
  expect(new Set(seen)).toEqual(new Set([undefined]));
});
