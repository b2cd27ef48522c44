import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { difftool, paint, pixelAt, readPng, scratchFolder } from '@difftool/testkit';
import { compare, UserError } from '../../src/index.ts';
import { readJson } from '../support.ts';

const square = (x, side = 10, colour = [0, 0, 0]) => ({ x, y: 20, width: side, height: side, colour });
const [white, marked] = [paint(100, 100), paint(100, 100, [square(30, 10, [150, 150, 150])])];
const pixelsOf = (png) => (({ width, height, data }) => ({ width, height, data }))(readPng(png));

/** The same bytes, at an odd place in a larger buffer. */
function unaligned(bytes) {
  const room = new Uint8Array(bytes.length + 3);
  room.set(bytes, 3);
  return room.subarray(3);
}

test('equal images pass, and have no pictures', async () => {
  expect(await compare(white, pixelsOf(white), { review: true })).toMatchObject({
    verdict: 'pass',
    status: 'unchanged',
    diffPixels: 0,
    changes: [],
    diff: null,
    review: null,
  });
});

test('every form of an image gives the same result, and nothing is written', async () => {
  const folder = scratchFolder({ 'head.png': marked });
  const file = path.join(folder, 'head.png');
  const { data, ...size } = pixelsOf(marked);
  const expected = await compare(white, marked);

  expect(expected).toMatchObject({ verdict: 'warning', diffPixels: 100, diffRatio: 0.01 });
  expect(expected).not.toHaveProperty('review');
  expect(pixelAt(readPng(expected.diff), 35, 25)).toEqual([0xd6, 0, 0x7a]);
  for (const head of [
    file,
    pathToFileURL(file),
    unaligned(marked),
    new Uint8Array(marked).buffer,
    { ...size, data: new Uint8ClampedArray(data) },
    { ...size, data: unaligned(data) },
  ])
    expect(await compare(white, head)).toEqual(expected);
  expect(readdirSync(folder)).toEqual(['head.png']);
});

test("its figures and pictures are the command's", async () => {
  const cwd = scratchFolder({ 'a.png': marked, 'b.png': paint(100, 130, [square(50, 40)]) });
  await difftool(['a.png', 'b.png'], { cwd });

  const { diff, review, ...figures } = await compare(path.join(cwd, 'a.png'), path.join(cwd, 'b.png'), {
    review: true,
  });

  expect(figures.status).toBe('size-changed');
  expect(readJson(cwd, 'diff-output/summary.json').routes[0]).toMatchObject(figures);
  expect(readFileSync(path.join(cwd, 'diff-output/diff.png'))).toEqual(diff);
  expect(readFileSync(path.join(cwd, 'diff-output/review.png'))).toEqual(review);
});

test.each([
  [{ threshold: '1%' }, 'pass', 100],
  [{ warningThreshold: 0 }, 'fail', 100],
  [{ ignore: [square(30)] }, 'pass', 0],
  [{ ignore: { head: [square(30)] } }, 'pass', 0],
  [{ ignore: [square(35)] }, 'warning', 50],
  [{ pixelThreshold: 0.6 }, 'pass', 0],
])('with %j the verdict is %s', async (options, verdict, diffPixels) => {
  expect(await compare(white, marked, options)).toMatchObject({ verdict, diffPixels });
});

test.each([
  [[undefined, white], /Expected an image as base, and got undefined\.\nPass the bytes/],
  [[white, Promise.resolve(white)], /as head, and got Promise/],
  [[white, marked.toString('base64')], /Expected an image as head/],
  [[white, 'https://example.com/a.png'], /its path on disk/],
  [[white, { width: 2, height: 2, data: new Uint8Array(12) }], /Expected 16 bytes of data for head.* got 12/],
  [[white, { width: 1e5, height: 1e5, data: new Uint8Array(4) }], /the limit is 600 megapixels/],
  [['missing.png', white], /missing.png: there is no such file/],
  [[white, marked.subarray(0, 60)], /Cannot read head\.\nThe PNG file is damaged/],
  [[Buffer.from('GIF89a'), white], /Cannot read base\.\n.*a GIF image/],
  [[white, white, 0.1], /expected its options as an object, and got 0.1/],
  [[white, white, { treshold: 1 }], /no option "treshold"\.\nIts options are threshold, /],
  [[white, white, { pixelThreshold: 10 }], /"pixelThreshold": 10\.\nWrite a fraction from 0 to 1/],
  [[white, white, { ignore: [{ x: 1 }] }], /"ignore".*\nWrite a list of { x, y, width, height }/],
])('wrong argument %# is told what was expected', async (values, message) => {
  const error = await compare(...values).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(message);
});
