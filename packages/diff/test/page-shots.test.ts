import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { difftool } from '@difftool/testkit/cli';
import { EDITS, withDocsScreenshots } from '@difftool/testkit/docs-shots';
import { paint, pixelAt, readPng } from '@difftool/testkit/images';
import { writePng } from '@difftool/testkit/png-writer';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Picture, textPage } from './pictures.ts';

const scratch = mkdtempSync(path.join(tmpdir(), 'difftool-pixels-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Compares named pairs of files as two folders. */
async function comparePairs(pairs, ...flags) {
  const cwd = mkdtempSync(path.join(scratch, 'run-'));
  ['base', 'head'].forEach((side, index) => {
    mkdirSync(path.join(cwd, side));
    for (const [name, files] of Object.entries(pairs)) {
      if (files[index]) writeFileSync(path.join(cwd, side, `${name}.png`), files[index]);
    }
  });
  const { summary, out, code } = await difftool(['base', 'head', ...flags], { cwd });
  const route = (name) => summary.routes.find((result) => result.route === `${name}.png`);
  return { code, route, file: (name, image) => path.join(out, route(name).images[image]) };
}

const coloursOf = ({ data }) => new Set(new Uint32Array(new Uint8Array(data).buffer));
const kindsOf = ({ changes }) => changes.map(({ kind }) => kind);

describe('real pages', () => {
  const PAGES = ['library/json', 'library/queue', 'library/fractions', 'tutorial/venv'];
  const PRICE = `document.querySelector('div.body').insertAdjacentHTML('beforeend', '<p id=price>Now $19</p><br>');`;
  const DEARER = `${PRICE} price.textContent = 'Now $79';`;
  let run;

  beforeAll(async () => {
    const pairs = {};
    await withDocsScreenshots(async (shoot) => {
      for (const page of PAGES) {
        pairs[path.basename(page)] = [await shoot(`${page}.html`), await shoot(`${page}.html`, EDITS.paragraph)];
      }
      const priced = await shoot('tutorial/venv.html', PRICE);
      pairs.price = [priced, await shoot('tutorial/venv.html', DEARER)];
      pairs.shiftedPrice = [priced, await shoot('tutorial/venv.html', DEARER + EDITS.paragraph)];
    });
    run = await comparePairs({ ...pairs, reversed: pairs.queue.toReversed() });
  });

  test.each(PAGES)('a paragraph inserted in %s is one inserted change and no other', (page) => {
    const route = run.route(path.basename(page));
    expect(kindsOf(route)).toEqual(['inserted']);
    expect(route.changes[0].head).toMatchObject({ x: 256, height: expect.toBeOneOf([38, 39]) });
    expect(route.bands).toContainEqual(expect.objectContaining({ x: 0, width: 256 }));
    expect(route.verdict).not.toBe('pass');
  });

  test('the reverse is one removed change', () => {
    expect(kindsOf(run.route('reversed'))).toEqual(['removed']);
  });

  test('a changed digit is found, also below the paragraph', () => {
    expect(kindsOf(run.route('price'))).toEqual(['changed']);
    expect(kindsOf(run.route('shiftedPrice'))).toEqual(['inserted', 'changed']);
    expect(Math.abs(run.route('shiftedPrice').changes[1].base.y - run.route('price').changes[0].base.y)).toBeLessThan(
      8,
    );
  });
});

describe('made-up pages', () => {
  const dot = { x: 300, y: 19_000, width: 3, height: 4 };
  let run;
  let tall;

  beforeAll(async () => {
    const long = textPage(640, 20_000).fill(280, 18_980, 50, 40, [255, 255, 255]);
    tall = [await long.png(), await long.fill(dot.x, dot.y, dot.width, dot.height, [0, 0, 0]).png()];
    const page = textPage(640, 3000);
    const plain = await page.png();
    const bannered = await page.spliced(1500, 0, new Picture(640, 120, [250, 200, 0])).png();
    const noise = () => {
      const picture = new Picture(1000, 1500);
      picture.data.set(randomBytes(picture.data.length).map((byte, at) => (at % 4 === 3 ? 255 : byte)));
      return picture.png();
    };
    const cut = plain.subarray(0, plain.length >> 1);
    const badRows = writePng({ width: 4, height: 4, colourType: 2, filters: [9], sample: () => 0 });
    run = await comparePairs({
      tall,
      inserted: [plain, bannered],
      removed: [bannered, plain],
      trailing: [plain, Buffer.concat([plain, Buffer.alloc(16)])],
      cut: [plain, cut],
      bothCut: [cut, cut],
      jpeg: [Buffer.from('ffd8ffe000104a464946', 'hex'), plain],
      // Two in a row, so that one goes to a worker.
      badRows1: [plain, badRows],
      badRows2: [plain, badRows],
      added: [null, plain],
      noise: [await noise(), await noise()],
      tiny: [paint(1, 1), paint(3, 2)],
    });
  });

  test('twelve pixels on a very tall page are listed, ringed and shown, and fail a threshold of 0', async () => {
    expect(run.route('tall')).toMatchObject({ verdict: 'pass', changes: [{ kind: 'changed', head: dot, pixels: 12 }] });
    const diff = readPng(run.file('tall', 'diff'));
    expect([diff.width, diff.height]).toEqual([640, 20_000]);
    expect(pixelAt(diff, dot.x, dot.y)).toEqual([0xd6, 0, 0x7a]);
    expect(pixelAt(diff, dot.x - 14, dot.y)).toEqual([0x30, 0x30, 0x30]);
    const review = readPng(run.file('tall', 'review'));
    expect(review.height).toBeLessThan(400);
    expect(coloursOf(review)).toContain(0xff7a00d6);
    expect((await comparePairs({ tall }, '--threshold', '0')).route('tall').verdict).not.toBe('pass');
  });

  test.each([
    ['inserted', 'head'],
    ['removed', 'base'],
  ])('only the %s banner is marked', (kind, side) => {
    const box = { x: 0, y: 1500, width: 640, height: 120 };
    expect(run.route(kind)).toMatchObject({
      status: 'size-changed',
      diffPixels: 76_800,
      changes: [{ kind, [side]: box }],
    });
    const diff = readPng(run.file(kind, 'diff'));
    const warmth = [1499, 1500, 1619, 1620].map((y) => Math.sign(pixelAt(diff, 5, y)[0] - pixelAt(diff, 5, y)[2]));
    expect(warmth).toEqual(kind === 'removed' ? [0, 1, 1, 0] : [0, -1, -1, 0]);
  });

  test('trailing bytes are no change', () => {
    expect(run.route('trailing').status).toBe('unchanged');
  });

  test.each([
    ['cut', 'head', /cut short/],
    ['bothCut', expect.any(String), /cut short/],
    ['jpeg', 'base', /JPEG/],
    ['badRows1', 'head', /unknown filter/],
    ['badRows2', 'head', /unknown filter/],
  ])('%s is an error for that pair alone', (name, side, message) => {
    expect(run.route(name).error).toEqual({ side, code: 'unreadable', message: expect.stringMatching(message) });
    expect(run.code).toBe(2);
  });

  test.each(['noise', 'added', 'tiny'])('review.png is bounded for %s', (name) => {
    expect(statSync(run.file(name, 'review')).size).toBeLessThan(5 * 2 ** 20);
    expect(readPng(run.file(name, 'review')).height).toBeLessThan(1500);
  });
});
