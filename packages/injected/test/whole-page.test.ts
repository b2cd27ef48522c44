import { page, serve } from '@difftool/testkit';
import { after, block, BLUE, compareSites, LIME, RED, svg, WHITE } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const onceInView = (selector, action) =>
  `<script>const seen = new IntersectionObserver((entries) => entries.forEach(({ target, isIntersecting }) => { ${action} }), { threshold: 0.5 });
  document.querySelectorAll('${selector}').forEach((element) => seen.observe(element))</script>`;

const SHELL =
  'html,body{height:100%;overflow:hidden}body{display:flex;flex-direction:column}main{flex:1;overflow:auto}';

test('what a visitor would reach by scrolling is in the shot', async () => {
  const third = await serve({ '/frame': page(block('blue', 150)) });
  const run = await compareSites((colour) => ({
    '/picture.svg': svg(colour),
    '/_frame': page(block(colour, 150)),
    '/lazy': page(
      `${block('white', 8600)}
      <div style="display:flex;overflow:auto;width:400px">${block('blue', 100, 'class=slide')}${block('black', 100, 'class=slide')}</div>
      ${block(colour, 200, 'class=reveal')}<img loading="lazy" src="/picture.svg" width="200" height="100" style="display:block">
      ${onceInView('.reveal, .slide', `target.classList.toggle('in', isIntersecting); if (isIntersecting && target.matches('.slide')) target.parentNode.scrollLeft = target.offsetLeft`)}`,
      '.slide{flex:0 0 400px}.reveal{opacity:0;transition:opacity 5s}.reveal.in{opacity:1}',
    ),
    '/frames': page(
      `${block('white', 6000)}<iframe loading="lazy" src="/_frame"></iframe><iframe loading="lazy" src="${third.url.replace('127.0.0.1', 'localhost')}/frame"></iframe>`,
      'iframe{display:block;border:0}',
    ),
    '/on-scroll': page(
      `${block('blue', 50, 'id=bar')}${block('white', 3000)}${block(colour, 100, 'id=late')}${block('white', 3000)}
      <script>let timer; addEventListener('scroll', () => { clearTimeout(timer); timer = setTimeout(() => {
        const { top, bottom } = late.getBoundingClientRect();
        late.className = top < innerHeight && bottom > 0 ? 'in' : '';
        bar.style.background = scrollY > 0 ? 'black' : 'blue' }, 100) })</script>`,
      '#bar{position:fixed;width:100%}#late{opacity:0;transition:opacity 2s}#late.in{opacity:1}',
    ),
    '/view-timeline': page(
      `${block('white', 3000)}${block(colour, 100, 'id=late')}`,
      '@keyframes in{from{opacity:0}}#late{animation:in linear both;animation-timeline:view()}',
    ),
    '/shell': page(`${block('blue', 60)}<main>${block('white', 3900)}${block(colour)}</main>`, SHELL),
    '/fixed-shell': page(
      `<div style="position:fixed;inset:0;display:grid;grid-template:100%/200px 1fr"><nav style="background:blue"></nav>
      <main style="overflow:auto"><div style="height:100%">Hero</div>${block('white', 1000)}${block(colour)}</main></div>`,
    ),
    '/two-panes': page(
      `<main id="left">${block('white', 2000)}</main><main id="right">${block(colour, 5000)}</main>`,
      `${SHELL}body{flex-direction:row}#left{flex:1.2}`,
    ),
    '/hero': page(`<div style="height:100vh;background:blue"></div>${block('white', 2000)}${block(colour, 120)}`),
    '/pinned': page(
      `${block('blue', 50, 'id=top')}${block('white', 3000)}${block(colour, 50, 'id=bottom')}`,
      '#top{position:sticky;top:0}#bottom{position:fixed;bottom:0;width:100%}',
    ),
    '/content-visibility': page(
      Array.from({ length: 20 }, (_, index) => `<section>${block(index === 19 ? colour : 'blue', 500)}</section>`).join(
        '',
      ),
      'section{content-visibility:auto;contain-intrinsic-size:auto 40px}',
    ),
    '/shadow': page(
      `${block('white', 5000)}<div id="host"></div><script>host.attachShadow({ mode: 'closed' }).innerHTML =
      '<section style="content-visibility:auto"><img loading="lazy" src="/picture.svg" style="display:block"></section>'</script>`,
    ),
    '/right-to-left': page(
      `${block('white', 2000)}<div style="width:1500px;height:100px;background:${colour}">.</div>`,
      'html{direction:rtl}',
    ),
    '/too-wide': page(`<div style="width:1500px;height:100px;background:${colour}">.</div>`),
  }));

  const lazy = run.image('/lazy');
  expect([lazy.height, lazy.at(100, 8650), lazy.at(100, 8800), lazy.at(100, 8950)]).toEqual([9000, BLUE, RED, RED]);
  expect(run.route('/lazy').diffPixels).toBeGreaterThan(1270 * 200 + 200 * 100);
  expect([run.image('/frames').at(100, 6100), run.image('/frames').at(100, 6250)]).toEqual([RED, BLUE]);
  expect([run.image('/on-scroll').at(100, 20), run.image('/on-scroll').at(100, 3050)]).toEqual([BLUE, RED]);
  expect(run.image('/view-timeline').at(100, 3050)).toEqual(RED);

  const shell = run.image('/shell');
  expect([shell.height, shell.at(100, 30), shell.at(100, -1)]).toEqual([4060, BLUE, RED]);
  expect(run.route('/shell')).toMatchObject({ verdict: 'fail', notes: [] });
  const fixedShell = run.image('/fixed-shell');
  expect([fixedShell.height, fixedShell.at(100, -1), fixedShell.at(600, -1)]).toEqual([1900, BLUE, RED]);
  expect(run.notes('/two-panes')).toBe('What its scrollers hide has changed, and is shown below the page.');

  const hero = run.image('/hero');
  expect([hero.height, hero.at(100, 799), hero.at(100, 800), hero.at(100, -1)]).toEqual([2920, BLUE, WHITE, RED]);
  const pinned = run.image('/pinned');
  const rowsOf = (colour) =>
    Array.from({ length: pinned.height }, (_, y) => y).filter((y) => `${pinned.at(600, y)}` === `${colour}`);
  expect([rowsOf(BLUE).length, rowsOf(RED).length]).toEqual([50, 50]);

  const sections = run.image('/content-visibility');
  expect([sections.height, sections.at(100, 5250), sections.at(100, -1)]).toEqual([10_000, BLUE, RED]);
  expect(run.image('/content-visibility', 'base').at(100, -1)).toEqual(LIME);
  expect(run.image('/shadow').at(100, 5050)).toEqual(RED);
  expect([run.image('/right-to-left').width, run.image('/right-to-left').at(0, -1)]).toEqual([1500, RED]);
  expect(run.image('/too-wide').at(1499, 50)).toEqual(RED);
});

test('what arrives late is waited for', async () => {
  const late = (script) =>
    page(
      `${block('blue', 100, 'id=box')}<script>const show = (colour) => (box.style.background = colour); ${script}</script>`,
    );
  const run = await compareSites((colour) => ({
    '/slow.txt': after(1500, colour),
    '/quick.txt': colour,
    '/late.js': `export default '${colour}'`,
    '/worker.js': `setTimeout(() => postMessage('${colour}'), 200)`,
    '/_events': (_, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      setTimeout(() => response.write(`data: ${colour}\n\n`), 200);
    },
    '/data': late(`onload = () => fetch('/slow.txt').then((answer) => answer.text()).then(show)`),
    '/timer': late(`setTimeout(() => show('${colour}'), 2500)`),
    '/chain': late(
      `const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
      (async () => { await sleep(800); await fetch('/slow.txt'); await sleep(800); show((await import('/late.js')).default) })()`,
    ),
    '/racing-a-timeout': late(
      `Promise.race([fetch('/slow.txt').then((answer) => answer.text()), new Promise((resolve) => setTimeout(resolve, 1000, 'black'))]).then(show)`,
    ),
    '/worker': late(`new Worker('/worker.js').onmessage = ({ data }) => show(data)`),
    '/stream': late(`new EventSource('/_events').onmessage = ({ data }) => show(data)`),
    '/database': late(
      `const open = indexedDB.open('a'); open.onupgradeneeded = () => open.result.createObjectStore('b').put('${colour}', 1);
      open.onsuccess = () => (open.result.transaction('b').objectStore('b').get(1).onsuccess = ({ target }) => show(target.result))`,
    ),
    '/spinning': late(`const end = Date.now() + 300; while (Date.now() < end); show('${colour}')`),
    '/redirect': late(`setTimeout(() => location.replace('/timer'), 500)`),
    '/refresh': page('<meta http-equiv="refresh" content="0;url=/timer">Moved'),
  }));
  const shown = run.summary.routes.map(({ route }) => [
    route,
    run.image(route, 'base').at(100, 50),
    run.image(route).at(100, 50),
  ]);
  expect(shown).toEqual(run.summary.routes.map(({ route }) => [route, LIME, RED]));
  expect(run.route('/redirect').headFinalUrl).toBe(`${run.head.url}/timer`);
});

test('a feed is loaded to its end, or cut short at the same place on both sides', async () => {
  const feed = (pages, trigger) =>
    page(`<div id="list">${block('blue', 1000)}</div><div id="end">More</div><script>let left = ${pages}, busy = false;
    async function more() { if (busy || left-- <= 0) return; busy = true; await fetch('/next.txt?' + left);
      list.insertAdjacentHTML('beforeend', '${block('lime', 1000)}'); busy = false }
    ${trigger}</script>`);
  const byObserver = `new IntersectionObserver(([entry]) => entry.isIntersecting && more()).observe(end)`;
  const byScrolling = `onscroll = () => scrollY + innerHeight >= document.body.scrollHeight - 5 && more()`;
  const run = await compareSites(() => ({
    '/next.txt': after(() => Math.random() * 50, ''),
    '/observer': feed(Infinity, byObserver),
    '/scrolling': feed(Infinity, byScrolling),
    '/short-observer': feed(3, byObserver),
    '/short-scrolling': feed(3, byScrolling),
  }));
  for (const route of ['/observer', '/scrolling']) {
    expect(run.route(route)).toMatchObject({ status: 'unchanged', headSize: { height: 12_024 } });
    expect(run.notes(route)).toContain('cut short at 12024 px');
  }
  for (const route of ['/short-observer', '/short-scrolling']) {
    expect(run.route(route)).toMatchObject({ status: 'unchanged', headSize: { height: 4024 }, notes: [] });
  }
});

test('400 rows appear once each and in order, at scale 1 and 2', async () => {
  const colourOf = (row) => [row % 200, 40 + Math.floor(row / 200) * 100, 128];
  const rows = (colour) =>
    Array.from(
      { length: 400 },
      (_, row) => `<div style="background:${row === 389 ? colour : `rgb(${colourOf(row).join()})`}">${row + 1}</div>`,
    );
  const run = await compareSites(
    (colour) => ({ '/': page(rows(colour).join(''), 'div{height:100px;will-change:transform}') }),
    {
      viewport: ['200x800', '200x800@2'],
    },
  );
  for (const [viewport, scale] of [
    ['200x800', 1],
    ['200x800@2', 2],
  ]) {
    const image = run.image('/', 'head', viewport);
    expect([image.width, image.height]).toEqual([200 * scale, 40_000 * scale]);
    const edges = Array.from({ length: 400 }, (_, row) =>
      [0, 100 * scale - 1].map((y) => image.at(150 * scale, row * 100 * scale + y)),
    );
    expect(edges).toEqual(edges.map((_, row) => (row === 389 ? [RED, RED] : [colourOf(row), colourOf(row)])));
    expect(run.route('/', viewport).changes).toMatchObject([{ head: { y: 38_900 * scale, height: 100 * scale } }]);
  }
});
