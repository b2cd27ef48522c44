import { readFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { difftool, paint, pixelAt, readPng, scratchFolder, serve } from '@difftool/testkit';
import { compare } from '../../src/index.ts';
import { findBrowser } from '../../src/internal.ts';
import { plainShot } from '../../src/sides/image.ts';
import { toFormatOf } from '../../src/store/images/convert.ts';
import { splitDetails, unpackDetails, withDetails } from '../../src/store/images/reference-file.ts';
import { readJson } from '../support.ts';

const covered = [{ reason: 'mask', selector: '.clock', box: { x: 1, y: 2, width: 3, height: 4 } }];

/** Two pages as Chromium's own encoders write them, by format. */
const [before, after] = [{}, {}];
/** How wide Chromium finds the files that hold details. */
const widthsInChromium = [];

beforeAll(async () => {
  const browser = await chromium.launch({ executablePath: findBrowser(process.env) ?? undefined });
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 160 } });
    for (const [colour, shots] of Object.entries({ '#00f': before, '#f00': after })) {
      await page.setContent(
        `<body style="margin:0"><div style="width:64px;height:64px;background:${colour}"></div>Text`,
      );
      for (const type of ['png', 'jpeg', 'webp']) shots[type] = await page.screenshot({ type });
      shots.lossy = await page.screenshot({ type: 'webp', quality: 80 });
    }
    for (const image of [before.png, before.webp]) {
      const file = await withDetails(image, { ...plainShot(before.png), covered });
      widthsInChromium.push(
        await page.evaluate(`createImageBitmap(new Blob([Uint8Array.of(${file.join()})])).then(({ width }) => width)`),
      );
    }
  } finally {
    await browser.close();
  }
});

test('a lossless WebP equals its PNG, whoever wrote it, and a JPEG nearly does', async () => {
  expect((await compare(before.png, before.webp, { pixelThreshold: 0 })).status).toBe('unchanged');
  expect((await compare(before.png, await toFormatOf('a.webp', before.png), { pixelThreshold: 0 })).diffPixels).toBe(0);
  for (const lossy of ['jpeg', 'lossy']) {
    expect((await compare(before.png, before[lossy])).diffRatio).toBeLessThan(0.01);
    expect((await compare(before[lossy], after[lossy])).diffPixels).toBeGreaterThanOrEqual(62 * 62);
  }
});

test('a JPEG is turned as its Exif data says', async () => {
  const quarterTurn = 'ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';
  const exif = Buffer.from(quarterTurn.replaceAll(' ', ''), 'hex');
  const turned = Buffer.concat([before.jpeg.subarray(0, 2), exif, before.jpeg.subarray(2)]);

  expect((await compare(turned, turned)).headSize).toEqual({ width: 160, height: 320 });
});

test.each(['jpeg', 'webp', 'lossy'])('a %s file that is cut short is refused, even beside itself', async (format) => {
  for (const length of [14, 40, before[format].length - 60]) {
    const cut = before[format].subarray(0, length);
    await expect(compare(cut, cut)).rejects.toThrow(/Cannot read (base|head)\.\nThe (JPEG|WebP) file is damaged/);
  }
  expect(process.exitCode).toBeUndefined();
});

test('a JPEG that claims to be huge is refused from its header', async () => {
  const huge = Buffer.from(before.jpeg);
  huge.writeUInt32BE(0xf000f000, huge.indexOf(Buffer.from('ffc0', 'hex')) + 5);

  await expect(compare(before.png, huge)).rejects.toThrow('61440x61440; the limit is 150 megapixels');
});

test('a baseline of JPEG and WebP files is compared, shown as PNG, and approved byte for byte', async () => {
  const folderOf = (name, shots) => ({ [`${name}/a.jpg`]: shots.jpeg, [`${name}/b.webp`]: shots.webp });
  const cwd = scratchFolder({ ...folderOf('old', before), ...folderOf('new', after), 'new/c.webp': after.lossy });
  const run = async () => {
    await difftool(['--baseline', 'old', '--head', 'new'], { cwd, env: { CI: 'true' } });
    return readJson(cwd, 'diff-output/summary.json').routes;
  };

  const routes = await run();
  expect(routes.map(({ status }) => status)).toEqual(['changed', 'changed', 'added']);
  expect(pixelAt(readPng(path.join(cwd, 'diff-output', routes[1].images.head)), 9, 9)).toEqual([255, 0, 0]);

  await difftool(['approve'], { cwd });
  for (const name of ['a.jpg', 'b.webp', 'c.webp'])
    expect(readFileSync(path.join(cwd, 'old', name))).toEqual(readFileSync(path.join(cwd, 'new', name)));
  expect((await run()).map(({ status }) => status)).toEqual(['unchanged', 'unchanged', 'unchanged']);
});

test('one file keeps the format that its name promises', async () => {
  const cwd = scratchFolder({ 'old.webp': before.webp, 'old.jpg': before.jpeg, 'new.png': after.png });
  const overwrite = (name) => difftool(['--baseline', name, '--head', 'new.png', '--overwrite', 'true'], { cwd });

  await overwrite('old.webp');
  expect(readFileSync(path.join(cwd, 'old.webp')).toString('latin1', 8, 12)).toBe('WEBP');
  expect((await compare(path.join(cwd, 'old.webp'), after.png)).status).toBe('unchanged');

  expect((await overwrite('old.jpg')).stderr).toContain('its pixels would change');
  expect(readFileSync(path.join(cwd, 'old.jpg'))).toEqual(before.jpeg);
});

test('an address that ends in .webp is an image', async () => {
  const site = await serve({ '/a.webp': before.webp });
  const cwd = scratchFolder({ 'a.png': before.png });

  await difftool([`${site.url}/a.webp`, 'a.png', '--allow-private-urls'], { cwd });

  expect(readJson(cwd, 'diff-output/summary.json').routes).toMatchObject([{ status: 'unchanged' }]);
});

test.each(['png', 'webp'])("a reference's details travel in its %s file, which stays an image", async (format) => {
  const file = await withDetails(before[format], { ...plainShot(before.png), covered });
  const { image, packed } = splitDetails(file);

  expect(Buffer.from(image)).toEqual(before[format]);
  expect(unpackDetails(packed).covered).toEqual(covered);
  expect(unpackDetails(packed.subarray(0, -9))).toBeUndefined();
  expect(splitDetails(paint(4, 4)).packed).toBeNull();
  expect((await compare(file, before.png)).status).toBe('unchanged');
  expect(widthsInChromium).toEqual([320, 320]);
});
