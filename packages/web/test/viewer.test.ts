import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { difftool, paint, REPOSITORY, scratchFolder, serve } from '@difftool/testkit';
import { listen } from '@difftool/testkit/server';
import { accessibilityFindings, VIEWS_IN_FIREFOX } from '@difftool/testkit/viewing';
import { expect, onTestFinished, test } from 'vitest';
import {
  BLUE,
  expectSoon,
  expectColour,
  expectEveryMode,
  expectLastRows,
  expectLinedUp,
  GREEN,
  LEFT_BOX,
  MARKUP,
  PHONE,
  pickMode,
  RECOLOURED,
  RED,
  SHIFTED,
  startView,
  tallPair,
  textOf,
  usePages,
} from './support.ts';
import { dataUrl, deliver, host, link, share, VIEWER } from './viewer-support.ts';

const open = usePages();

test('every mode works, and the link follows what is picked', async () => {
  const { pair, site } = await host();
  const page = await open(pair);
  await expectEveryMode(page);
  expect(await share(page)()).toEqual(['6% changed']);
  await page.getByRole('button', { name: 'Swap the sides' }).click();
  await pickMode(page, 'Split');
  expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
    base: `${site.url}/head.png`,
    head: '/base.png',
    mode: 'split',
    highlight: '0',
    slider: '2.5',
    fade: '75',
    subtract: '4',
  });
  await page.reload();
  await expectColour(page, LEFT_BOX, RED);

  await page.getByLabel('Address of head').fill('/head.png');
  await page.keyboard.press('Enter');
  await expectSoon(share(page)).toEqual(['No difference']);
});

test('it counts as the CLI does, with shifts lined up and without', async () => {
  const cwd = scratchFolder({ 'a.png': SHIFTED.base, 'b.png': SHIFTED.head });
  const counted = async (...flags) => {
    const [{ diffPixels, totalPixels }] = (await difftool(['a.png', 'b.png', ...flags], { cwd })).summary.routes;
    return `${diffPixels.toLocaleString('en-US')} pixels of ${totalPixels.toLocaleString('en-US')}`;
  };
  const [aligned, plain, loose] = [
    await counted(),
    await counted('--no-align'),
    await counted('--no-align', '--pixel-threshold', '0.7'),
  ];
  expect(new Set([aligned, plain, loose]).size).toBe(3);

  const page = await open((await host(SHIFTED)).pair);
  await expectSoon(textOf(page, '.share .muted')).toEqual([aligned]);
  await expectLinedUp(page);
  await expectSoon(textOf(page, '.share .muted')).toEqual([plain]);
  await page.goto(`${page.url()}&pixel-threshold=0.7`);
  await expectSoon(textOf(page, '.share .muted')).toEqual([loose]);
});

test('dropped, pasted and picked files are compared, and go neither into the link nor over the network', async () => {
  const { viewer, site } = await host();
  const page = await open(link(viewer, { base: '/head.png', mode: 'split' }));
  await page.getByAltText('The base image').waitFor();
  const requestsBefore = site.requests.length;
  const side = (name) => page.getByRole('region', { name });

  await deliver(side('Base'), 'drop', { 'secret.png': RECOLOURED.base });
  await deliver(page.locator('body'), 'paste', { 'secret.png': RECOLOURED.head });
  await expectSoon(share(page)).toEqual(['6% changed']);
  await expectColour(page, { ...LEFT_BOX, pane: 0 }, BLUE);
  await expectColour(page, { ...LEFT_BOX, pane: 1 }, RED);

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose a file for head' }).click(),
  ]);
  await chooser.setFiles({ name: 'secret.png', mimeType: 'image/png', buffer: RECOLOURED.base });
  await expectSoon(share(page)).toEqual(['No difference']);

  await deliver(page.locator('body'), 'drop', { 'a.png': RECOLOURED.head, 'b.png': RECOLOURED.base });
  await expectSoon(share(page)).toEqual(['6% changed']);
  await expectColour(page, LEFT_BOX, RED);
  expect(page.url()).toBe(`${viewer}?mode=split`);
  expect(site.requests.length).toBe(requestsBefore);
});

test('from disk it reads data: URLs, a JPEG, and sizes that differ', async () => {
  const wider = paint(500, 200, [{ x: 0, y: 0, width: 20, height: 20, colour: GREEN }]);
  const page = await open(
    `${pathToFileURL(VIEWER).href}?mode=split&base=${dataUrl(RECOLOURED.base)}&head=${dataUrl(wider)}&align=false`,
  );
  await expectColour(page, { x: 10, y: 10, width: 500, pane: 1 }, GREEN);
  await expectColour(page, { ...LEFT_BOX, width: 500, pane: 0 }, BLUE);

  const jpeg = await page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: 120, height: 50 } });
  await deliver(page.locator('body'), 'drop', { 'a.jpg': jpeg, 'b.jpg': jpeg });
  await expectSoon(share(page)).toEqual(['No difference']);
});

test('zooming and dragging move both sides in step', async () => {
  const page = await open(`${(await host()).pair}&mode=split`, { viewport: { width: 900, height: 600 } });
  await expectColour(page, LEFT_BOX, BLUE);
  const offsets = () =>
    page.locator('.sheet').evaluateAll((sheets) =>
      sheets.map((sheet) => {
        const { x, y, width } = sheet.getBoundingClientRect();
        return {
          x: Math.round(x - sheet.parentElement.getBoundingClientRect().x),
          y: Math.round(y),
          width: Math.round(width),
        };
      }),
    );
  for (let step = 0; step < 4; step++) await page.keyboard.press('+');
  await expectSoon(textOf(page, '.zoom')).toEqual(['400%']);
  const [before] = await offsets();
  await page.mouse.move(300, 400);
  await page.mouse.down();
  await page.mouse.move(200, 340);
  await page.mouse.up();
  const moved = { x: before.x - 100, y: before.y - 60, width: 1600 };
  await expectSoon(offsets).toEqual([moved, moved]);

  await page.keyboard.press('p');
  await expectColour(page, { x: 330, y: 70, pane: 0 }, BLUE);
  await expectColour(page, { x: 330, y: 70, pane: 1 }, RED);
  await page.keyboard.press('0');
  await expectSoon(textOf(page, '.zoom')).toEqual(['100%']);
});

test('a pair taller than any canvas shows its last rows', async () => {
  await expectLastRows(await open((await host(tallPair())).pair));
});

test('an image that will not load is named, with the usual reason', async () => {
  const { viewer } = await host(RECOLOURED, {
    '/signed.png': (_request, response) => response.writeHead(403).end(),
    '/hangs-up.png': (_request, response) => response.destroy(),
    '/cut.png': RECOLOURED.head.subarray(0, 100),
    '/page.png': '<h1>Sign in</h1>',
    '/notes.png': 'Some notes',
    '/busy.png': (_request, response) => response.writeHead(503).end(),
    '/breaks-off.png': (_request, response) =>
      response
        .writeHead(200, { 'content-length': 5000 })
        .write(RECOLOURED.head.subarray(0, 100), () => response.destroy()),
    '/cut.jpg': (_request, response) => response.end(jpeg.subarray(0, jpeg.length * 0.7)),
    '/stub.jpg': (_request, response) => response.end(jpeg.subarray(0, 40)),
  });
  const elsewhere = await serve({ '*': (_request, response) => response.destroy() });
  const withoutCors = await serve({ '/page.png': '<h1>Sign in</h1>' });
  const page = await open(viewer);
  const jpeg = await page.screenshot({ type: 'jpeg' });
  const expectProblem = async (head, reason) => {
    await page.goto(link(viewer, { base: '/base.png', head, mode: MARKUP }));
    await expectSoon(textOf(page, '[role=alert]')).toEqual([
      expect.stringMatching(new RegExp(`^Cannot read the head image\n.*${reason}`)),
    ]);
    expect(await page.locator('#injected, img[src=x]').count()).toBe(0);
    expect(await page.getByLabel('Address of head').inputValue()).toBe(head);
  };
  await expectProblem('/signed.png?X-Amz-Signature=abc', '403.*expired');
  await expectProblem(`/${MARKUP}`, '404');
  await expectProblem('/hangs-up.png', 'no longer answers');
  await expectProblem(`${elsewhere.url}/a.png`, 'CORS.*local network');
  await expectProblem('/page.png', 'a web page, not an image');
  await expectProblem('/notes.png', 'not a PNG');
  await expectProblem('/busy.png', '503.*down or busy');
  await expectProblem('/breaks-off.png', 'download broke off');
  // Firefox decodes as much of a JPEG as there is.
  for (const file of VIEWS_IN_FIREFOX ? ['/stub.jpg'] : ['/cut.jpg', '/stub.jpg'])
    await expectProblem(file, 'JPEG file is cut short');
  for (const file of ['/page.png', '/missing.png'])
    await expectProblem(withoutCors.url + file, 'no image, such as a 404');
  await expectProblem('/cut.png', '(cut|truncated|ends)');
  for (const refused of ['javascript:alert(1)', 'data:text/html,<b>x</b>', pathToFileURL(VIEWER).href]) {
    await expectProblem(refused, 'Only http, https, blob and data:image');
  }
});

test('a hosted viewer counts local files when `view` allows its origin, and otherwise only layers them', async () => {
  const { viewer, site } = await host();
  const folder = scratchFolder({ 'a.png': RECOLOURED.base, 'b.png': RECOLOURED.head });
  const pairAt = (url) => link(viewer, { base: `${url}a.png`, head: `${url}b.png`, mode: 'split' });

  const allowing = await startView([folder, '--allow-origin', site.url]);
  const page = await open(pairAt(allowing.url.replace('http://127.0.0.1', 'localhost')));
  await expectSoon(share(page)).toEqual(['6% changed']);

  await page.goto(pairAt((await startView([folder])).url));
  await expectSoon(textOf(page, '[role=alert]')).toEqual(
    Array(2).fill(expect.stringContaining(`--allow-origin ${site.url}`)),
  );

  const withoutCors = await serve({ '/a.png': RECOLOURED.base, '/b.png': RECOLOURED.head });
  await page.goto(link(viewer, { base: `${withoutCors.url}/a.png`, head: `${withoutCors.url}/b.png` }));
  await expectSoon(textOf(page, '.notice')).toEqual(Array(2).fill(expect.stringMatching(/CORS.*not counted/)));
  await expectColour(page, { ...LEFT_BOX, pane: 1 }, RED);
  await expectColour(page, { ...LEFT_BOX, pane: 0 }, BLUE);
  expect([...(await share(page)()), await page.locator('.position').innerText()]).toEqual([
    'Not counted',
    'Not counted',
  ]);
});

test('`difftool view` offers the images of a folder', async () => {
  const folder = scratchFolder({
    'old/a #1 50%.png': RECOLOURED.base,
    'new/日本.png': RECOLOURED.head,
    'notes.txt': '',
  });
  const page = await open((await startView([folder])).url);
  await page.getByLabel('Image in the folder for base').selectOption({ label: 'old/a #1 50%.png' });
  await page.getByLabel('Image in the folder for head').selectOption({ label: 'new/日本.png' });
  await expectSoon(share(page)).toEqual(['6% changed']);
  expect(await page.getByRole('option').count()).toBe(6);
});

test.each([
  ['light, on a desktop', { colorScheme: 'light' }],
  ['dark, on a phone', { colorScheme: 'dark', ...PHONE }],
])('axe-core finds nothing: %s', async (_name, options) => {
  const { viewer, pair } = await host();
  const page = await open(link(viewer, { head: '/missing.png' }), options);
  await page.getByRole('alert').waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.goto(pair);
  await page.getByRole('button', { name: 'Next change' }).click();
  expect(await accessibilityFindings(page)).toEqual([]);
});

test('`pnpm dev` serves the viewer from source', async () => {
  const spare = await listen(() => {});
  await spare.close();
  const env = { ...process.env, PORT: new URL(spare.url).port };
  const dev = spawn(process.execPath, ['packages/web/dev.ts'], { cwd: REPOSITORY, env });
  onTestFinished(() => void dev.kill());
  await once(dev.stdout, 'data');
  const page = await open(link(spare.url, { base: dataUrl(RECOLOURED.base), head: dataUrl(RECOLOURED.head) }));
  await expectSoon(share(page)).toEqual(['6% changed']);
});
