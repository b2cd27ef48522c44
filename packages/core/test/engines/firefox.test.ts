// Where Firefox needs ways of its own. The other capture tests run on it too, as vitest.config.ts lists them.
import { readdirSync } from 'node:fs';
import { page } from '@difftool/testkit';
import { block, compareSites, GREY, LIME, never, notPassing, RED, svg } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { serveEditable } from '../reuse/any-edit.ts';
import { reusedIn, withOneCache } from '../reuse/support.ts';
import { answer } from '../support.ts';

const FIREFOX = { engine: 'firefox' } as const;
const limeIf = (condition) =>
  page(`${block('black', 100, 'id=box')}<script>if (${condition}) box.style.background = 'lime'</script>`);

test('a page gets what its visitors get, and no request that has ended is waited for', async () => {
  const running = (script) => page(`${block('lime')}<script>${script}</script>`);
  const pages = {
    '/features': limeIf(`/Firefox/.test(navigator.userAgent) && !box.computedStyleMap && !window.TestUtils`),
    // With a header to add, each of these is held before it is reported.
    '/in-turn': page(`${block('black', 100, 'id=box')}<script type="module">setInterval(() => {}, 20);
      for (let at = 0; at < 6; at++) await fetch('/_slow?' + at);
      if (performance.now() < 20) box.style.background = 'lime'</script>`),
    // React takes a value that a script has set for one that it knows.
    '/filled': page(`${block('black', 100, 'id=box')}<input id="field" value="old"><script>
      const { get } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
      Object.defineProperty(field, 'value', { get, set() {} });
      field.onchange = () => field.value === 'Fern 🌿' && (box.style.background = 'lime')</script>`),
    '/aborted': running(`const stop = new AbortController(); fetch('/_never', stop).catch(() => {});
      fetch('/_slow').then(() => stop.abort())`),
    '/dropped': running(`fetch('/_dropped').catch(() => {})`),
    '/refused': running(`fetch('/_vercel/insights/view').catch(() => {})`),
  };
  const routes = Object.keys(pages);
  const steps = [{ fill: '#field', value: 'Fern 🌿' }, { press: 'Tab' }];
  const run = await compareSites(
    () => ({
      ...pages,
      '/_never': never,
      '/_slow': (_, response) => setTimeout(() => response.end(), 200),
      '/_dropped': ({ socket }) => socket.end(),
    }),
    { header: 'x-key: dummy', routes: routes.map((path) => ({ path, steps: path === '/filled' ? steps : [] })) },
    FIREFOX,
  );

  expect(notPassing(run)).toEqual([]);
  expect(routes.map((route) => run.image(route).at(100, 50))).toEqual(routes.map(() => LIME));
  expect(routes.map((route) => run.notes(route)).join('\n')).not.toMatch(/Still open|no answer in time/);
});

test('masks, added styles and causes work under a strict policy, and a mocked file ends with its route', async () => {
  const strict = `<!doctype html><link rel="stylesheet" href="/site.css"><p id="clock">.</p><p id="added">.</p><p id="own">.</p>`;
  // Firefox logs each thing that the policy blocks as an error, which no script has thrown.
  const blocked = '<style>p{opacity:0}</style>';
  const cached = (type, body) => answer(200, body, { 'content-type': type, 'cache-control': 'max-age=9999' });
  const mocks = [{ url: '/a.svg', body: svg('red'), contentType: 'image/svg+xml' }];
  const pictures = [0, 1, 2, 3, 4, 5].map((at) => ({ path: `/picture?${at}`, mocks: at % 3 === 2 ? mocks : [] }));
  const run = await compareSites(
    (colour) => ({
      '/strict': answer(200, strict + (colour === 'red' ? blocked : ''), {
        'content-security-policy': "default-src 'none'; style-src 'self'",
      }),
      '/site.css': `*{margin:0}\np{height:100px}\n#own{background:${colour}}`,
      '/picture': page('<img src="/a.svg"><p>A fern</p>'),
      '/a.svg': cached('image/svg+xml', svg('lime')),
    }),
    {
      routes: [{ path: '/strict', mask: '#clock' }, ...pictures],
      mql: { styles: '#added{background:lime}' },
      concurrency: 1,
    },
    FIREFOX,
  );

  expect([50, 150, 250].map((y) => run.image('/strict').at(100, y))).toEqual([GREY, LIME, RED]);
  expect(run.notes('/strict')).toBe('');
  expect(run.summary.causes).toMatchObject([{ property: 'background-color', rule: { source: '/site.css:3' } }]);
  expect(pictures.map(({ path }) => run.image(path).at(100, 50))).toEqual([LIME, LIME, RED, LIME, LIME, RED]);
});

test("Chromium's loads are not reused, nor one whose tab had an edited file in memory", async () => {
  const edits = { base: {}, head: {} };
  const [base, head] = [await serveEditable(edits.base), await serveEditable(edits.head)];
  // There are more of them than tabs.
  const routes = [0, 1, 2, 3, 4].map((visit) => `/shared/?${visit}`);
  const args = [base.url, head.url, '--routes', JSON.stringify(routes), '--viewport', '640x480', '--concurrency', '1'];
  const run = withOneCache();
  const each = (value) => Object.fromEntries(routes.map((route) => [route, value]));

  await run(args, { engine: 'chromium' });
  expect(readdirSync(`${run.cache}/shots`)).not.toEqual([]);
  expect(reusedIn(await run(args, FIREFOX))).toEqual(each('head'));

  edits.head['/shared/'] = 'font';
  const rerun = await run(args, FIREFOX);
  expect([notPassing(rerun).length, reusedIn(rerun)]).toEqual([routes.length, each('base')]);
});
