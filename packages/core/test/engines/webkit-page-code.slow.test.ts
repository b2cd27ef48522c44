// Settling and the page code on a real WebKit. Playwright cannot drive this one, so a few calls stand in for its page.
import { EventEmitter } from 'node:events';
import { page, pixelAt, readPng, serve } from '@difftool/testkit';
import { after, block, GREY, LIME, svg } from '@difftool/testkit/site-pairs';
import { startWebKitGtk } from '@difftool/testkit/webkit-gtk';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readerInPage } from '../../src/capture/browser/engines/answers.ts';
import { webkitErrors } from '../../src/capture/browser/engines/webkit/errors.ts';
import { agentScript } from '../../src/capture/browser/page-scripts.ts';
import { unfoldWithContent } from '../../src/capture/browser/rest/readiness.ts';
import { settle } from '../../src/capture/browser/rest/settle.ts';
import { shoot } from '../../src/capture/browser/shoot.ts';
import { CONSENT_DIALOGS } from '../../src/capture/browser/third-parties.ts';
import { WatchedPage } from '../../src/capture/browser/watched-page.ts';
import { compareSnapshots, propertyOf } from '../../src/explain/differences.ts';
import { plainViewport } from '../../src/model/variant.ts';

let webkit;
beforeAll(() => void (webkit = startWebKitGtk()), 600_000);
afterAll(() => webkit?.close());

async function shotOf(html, { files = {}, mask = [] } = {}) {
  const site = await serve({ '/': html, ...files });
  const overlays = { known: CONSENT_DIALOGS, consent: CONSENT_DIALOGS, guessConsent: true };
  const now = Date.parse('2027-01-31T12:00:00Z');
  await webkit.load(agentScript({ now, seed: 0, overlays, session: { origin: site.url, entries: [] } }), site.url);
  const tab = Object.assign(new EventEmitter(), {
    evaluate: (expression) => webkit.evaluate(expression),
    frames: () => [tab],
    parentFrame: () => null,
    mainFrame: () => tab,
    childFrames: () => [],
  });
  const driver = {
    errors: webkitErrors,
    resizesForShots: true,
    holdScripts: async () => undefined,
    screenshot: () => webkit.screenshot(),
    openReader: async () => readerInPage(tab, { textOf: async () => '', embedded: async () => [] }),
  };
  const watched = new WatchedPage('head', tab, driver, new AbortController().signal, 60);
  await settle(watched);
  await unfoldWithContent(watched, { hide: [], reach: 'scrolling' }, mask);
  const request = { variant: { viewport: plainViewport(1280, 800) }, mask, hide: [], element: null, story: false };
  const setup = { secrets: [], sideUrl: new URL(site.url), stylesheets: new Map(), release: () => undefined };
  const shot = await shoot(watched, { status: 200 }, request, setup);
  const [image, snapshot] = [readPng(shot.png), await shot.snapshot()];
  expect(shot.snapshotFailure()).toBeUndefined();
  return { ...shot, snapshot, image, at: (x, y) => pixelAt(image, x, y < 0 ? image.height + y : y) };
}

const BOX = `${block('blue', 100, 'id=box')}<script>const show = () => (box.style.background = 'lime')</script>`;
const FAR = block('white', 3000);

test.each([
  ['a timer', `${BOX}<script>setTimeout(show, 2500)</script>`],
  ['slow data', `${BOX}<script>setTimeout(() => fetch('/_data').then(show), 500)</script>`],
  ['a long transition', `${BOX}<script>box.style.transition = '60s'; requestAnimationFrame(show)</script>`],
  ['a long animation', `<style>#box{animation:a 60s forwards}@keyframes a{to{background:lime}}</style>${BOX}`],
  [
    'work that is spread over many tasks',
    `${BOX}<script>const { port1, port2 } = new MessageChannel(); let left = 300;
    port1.onmessage = () => (--left ? port2.postMessage(0) : show()); setTimeout(() => port2.postMessage(0), 2900)</script>`,
  ],
  ['the frozen date', `${BOX}<script>if (new Date().toISOString().startsWith('2027-01-31T12:00')) show()</script>`],
  [
    'what a consent dialog covered',
    `${block('lime')}<div style="position:fixed;inset:0;background:#000;color:#fff">We use cookies. <button>Accept all</button></div>`,
  ],
  ['a page whose scripts shadow globals', `${BOX}<script>function scrollTo() {} var innerHeight = 0; show()</script>`],
])('the shot shows %s', async (_, body) => {
  const shot = await shotOf(page(body), { files: { '/_data': after(400, 'here') } });
  expect([shot.at(150, 50), shot.notes, shot.page.mishaps]).toEqual([LIME, [], undefined]);
});

test.each([
  ['a lazy image', `${FAR}<img loading="lazy" src="/late.svg" width="200" height="100" style="display:block">`],
  [
    'what an observer reveals',
    `${FAR}${BOX}<script>new IntersectionObserver(([seen]) => seen.isIntersecting && show()).observe(box)</script>`,
  ],
  ['what scrolling reveals', `${FAR}${BOX}<script>addEventListener('scroll', () => scrollY > 2000 && show())</script>`],
  ['the end of an inner scroller', `<main style="height:100vh;overflow:auto">${FAR}${block('lime')}</main>`],
])('the whole page has %s', async (_, body) => {
  const shot = await shotOf(page(body), { files: { '/late.svg': after(300, svg('lime'), 'image/svg+xml') } });
  expect([shot.image.height, shot.at(150, -50)]).toEqual([3100, LIME]);
});

test('a page that moves by itself looks the same on every load', async () => {
  const html = page(
    `<input autofocus><p id="spinner">Wait</p><p id="out"></p>
    <script>setInterval(() => (out.textContent = [Math.random(), Date.now(), performance.now()]), 70)</script>`,
    '#spinner{animation:spin 1s infinite}@keyframes spin{to{rotate:1turn}}',
  );
  const shots = new Set();
  for (let load = 0; load < 5; load++) shots.add(Buffer.from((await shotOf(html)).png).toString('base64'));
  expect(shots.size).toBe(1);
});

test('a mask covers its element alone', async () => {
  const shot = await shotOf(page(block('red', 100, 'id=clock') + block('lime')), { mask: ['#clock'] });
  expect([shot.at(150, 50), shot.at(150, 150)]).toEqual([GREY, LIME]);
});

test('a page that never gets its content is known as such', async () => {
  expect((await shotOf(page('<main>Loading…</main>'))).page.blank).toBe(true);
});

test('a page gets no function that WebKit lacks', async () => {
  const report = `<script>document.title = [typeof scheduler, typeof requestIdleCallback]</script>`;
  await webkit.load('', (await serve({ '/': page(`Text${report}`) })).url);
  await expect.poll(() => webkit.evaluate('document.title')).not.toBe('');
  const own = await webkit.evaluate('document.title');
  await shotOf(page(`Text${report}`));
  expect(await webkit.evaluate('document.title')).toBe(own);
});

test('snapshots differ by an edit, and not by what it moves', async () => {
  const html = (padding) =>
    page(
      '<div class="card"><p class="half">Text</p></div>',
      `.card{padding-left:${padding}px}.half{width:50%;margin:auto}`,
    );
  const { pairs } = compareSnapshots((await shotOf(html(8))).snapshot, (await shotOf(html(80))).snapshot);
  expect(pairs.flatMap(({ own }) => own.map(propertyOf))).toEqual(['padding-left']);
});
