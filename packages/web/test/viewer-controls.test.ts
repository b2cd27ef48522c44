import { randomBytes } from 'node:crypto';
import { paint, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { expectColour, expectSoon, GREEN, PHONE, RECOLOURED, SHIFTED, startView, textOf, usePages } from './support.ts';
import { dataUrl, deliver, host, link, share } from './viewer-support.ts';

const open = usePages();

async function enterAddress(page, side, address) {
  await page.getByLabel(`Address of ${side}`).fill(address);
  await page.keyboard.press('Enter');
}

test('a server that falls silent is named within 30 s, but one that is only slow is waited for', async () => {
  let slow;
  const hangs = {
    '/before.png': () => {},
    '/within.png': (_request, response) => response.write(RECOLOURED.head.subarray(0, 100)),
  };
  const { viewer, site } = await host(RECOLOURED, { ...hangs, '/slow.png': (_request, response) => (slow = response) });
  const withoutCors = await serve(hangs);
  const page = await open(link(viewer, { base: '/base.png' }));
  await page.clock.install();

  for (const [server, file] of [
    [site, '/before.png'],
    [site, '/within.png'],
    [withoutCors, '/within.png'],
  ]) {
    await enterAddress(page, 'head', server.url + file);
    await expectSoon(() => server.requests.at(-1)?.url).toBe(file);
    await page.waitForTimeout(200);
    await page.clock.fastForward(25_000);
    await expectSoon(textOf(page, '[role=alert]')).toEqual([expect.stringMatching(/head image\n.*sent nothing/)]);
  }

  await enterAddress(page, 'head', '/slow.png');
  await expectSoon(() => slow !== undefined).toBe(true);
  for (const start of [0, 50, 100]) {
    slow.write(RECOLOURED.head.subarray(start, start + 50));
    await page.waitForTimeout(300);
    await page.clock.fastForward(12_000);
  }
  slow.end(RECOLOURED.head.subarray(150));
  await expectSoon(share(page)).toEqual(['6% changed']);
});

test('entering an address again loads it again, whatever the cache was told', async () => {
  let image = RECOLOURED.head;
  const { viewer } = await host(RECOLOURED, {
    '/now.png': (_request, response) => response.writeHead(200, { 'cache-control': 'max-age=3600' }).end(image),
  });
  const page = await open(link(viewer, { base: '/base.png', head: '/now.png' }));
  await expectSoon(share(page)).toEqual(['6% changed']);
  image = RECOLOURED.base;
  await page.getByLabel('Address of head').press('Enter');
  await expectSoon(share(page)).toEqual(['No difference']);
});

test("a paste fills head after base was picked with its button, and base when base's field has the focus", async () => {
  const page = await open((await host()).viewer);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByLabel('Choose a file for base').click(),
  ]);
  await chooser.setFiles({ name: 'a.png', mimeType: 'image/png', buffer: RECOLOURED.base });
  await deliver(page.locator(':focus'), 'paste', { 'b.png': RECOLOURED.head });
  await expectSoon(share(page)).toEqual(['6% changed']);
  await page.getByLabel('Address of base').focus();
  await deliver(page.locator(':focus'), 'paste', { 'b.png': RECOLOURED.head });
  await expectSoon(share(page)).toEqual(['No difference']);
});

test("on a phone the count, the folder's lists and Swap show, and keys work after a pick from a list", async () => {
  const folder = scratchFolder({ 'a.png': RECOLOURED.base, 'b.png': RECOLOURED.head, 'p.png': RECOLOURED.base });
  const page = await open((await startView([folder])).url, PHONE);
  await page.getByLabel('Image in the folder for base').selectOption({ label: 'a.png' });
  const list = page.getByLabel('Image in the folder for head');
  await list.selectOption({ label: 'b.png' });
  await expectSoon(share(page)).toEqual(['6% changed']);
  for (const control of [list, page.getByLabel('Swap the sides'), page.getByText('7,200 pixels of 120,000')])
    expect(await control.isVisible()).toBe(true);

  await list.press('p');
  await expectSoon(textOf(page, '.position')).toEqual(['2 of 2']);
  expect(await list.inputValue()).toBe('./b.png');
  await page.keyboard.press('Escape');
  await expectSoon(textOf(page, '.position')).toEqual(['2 changes']);
});

test('switching lining up keeps the zoom and the place', async () => {
  const page = await open(`${(await host(SHIFTED)).pair}&mode=fade&fade=100&zoom=8&at=300x240&outlines=false`);
  await expectColour(page, { x: 350, y: 255 }, GREEN);
  const [before, counted] = [await page.locator('.sheet').boundingBox(), await share(page)()];
  expect(before.y).toBeLessThan(-1000);
  await page.keyboard.press('a');
  await expectSoon(async () => (await share(page)()).some((text) => text !== counted[0])).toBe(true);
  expect(await page.locator('.sheet').boundingBox()).toEqual(before);
});

test('a long data: address outlasts a reload', async () => {
  const noise = [...randomBytes(12_000)].map((value, at) => ({
    x: at % 120,
    y: Math.floor(at / 120),
    width: 1,
    height: 1,
    colour: [value, (value * 7) % 256, at % 256],
  }));
  const address = dataUrl(paint(120, 100, noise));
  expect(address.length).toBeGreaterThan(20_000);
  const page = await open((await host()).viewer);
  for (const side of ['base', 'head']) await enterAddress(page, side, address);
  await expectSoon(() => page.url().length).toBeGreaterThan(2 * address.length);
  await page.reload();
  await expectSoon(share(page)).toEqual(['No difference']);
});

test("the click that ends an edit counts, and a link's pixel threshold shows and can be changed", async () => {
  const page = await open(`${(await host(RECOLOURED, { '/copy.png': RECOLOURED.head })).pair}&pixel-threshold=0.2`);
  await expectSoon(share(page)).toEqual(['6% changed']);
  await page.getByLabel('Address of head').fill('/copy.png');
  await page.getByRole('button', { name: 'Split' }).click({ delay: 100 });
  await expectSoon(() => new URL(page.url()).search).toMatch(/head=%2Fcopy.png.*mode=split/);

  const threshold = page.getByLabel('Pixel threshold');
  expect(await threshold.inputValue()).toBe('0.2');
  await threshold.fill('1');
  await threshold.press('Enter');
  await expectSoon(share(page)).toEqual(['0% changed']);
});
