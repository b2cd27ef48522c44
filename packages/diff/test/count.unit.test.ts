import { readPng } from '@difftool/testkit/images';
import { writePng } from '@difftool/testkit/png-writer';
import * as fc from 'fast-check';
import pixelmatch from 'pixelmatch';
import { expect, test } from 'vitest';
import { nodePlatform } from '../src/node/platform.ts';
import { compare, contains, Mark, paintMarks, readPair } from '../src/index.ts';
import { comparePictures, outline, Picture, randomFrom, SEED, textPage } from './pictures.ts';

/** Boxes large and small in a few colours, some with the soft rims that pass for anti-aliasing. */
function scribble(picture, random, count, translucent) {
  for (let i = 0; i < count; i++) {
    const reach = [3, 12, 200][random(3)];
    const [x, y, width, height] = [random(picture.width), random(picture.height), 1 + random(reach), 1 + random(reach)];
    const colour = [random(4) * 80, random(4) * 80, random(16) * 17, translucent ? [255, 235, 128, 0][random(4)] : 255];
    const rim = colour.map((value) => (value + 255) >> 1);
    if (random(2)) picture.fill(x - 1, y - 1, width + 2, height + 2, rim);
    picture.fill(x, y, width, height, colour);
  }
  return picture;
}

const anyPair = fc
  .record({ width: fc.integer({ min: 1, max: 150 }), height: fc.integer({ min: 1, max: 300 }), seed: fc.nat() })
  .map(({ width, height, seed }) => {
    const random = randomFrom(seed);
    const translucent = random(3) === 0;
    const base = scribble(new Picture(width, height), random, random(40), translucent);
    const head = scribble(base.copy(), random, 1 + random(25), translucent);
    return [base, head].map(({ data }) => {
      const colourType = translucent ? [6, 6, 4][random(3)] : [2, 2, 2, 6, 0][random(5)];
      const sample = (x, y, channel) => data[4 * (y * width + x) + (colourType === 4 ? 3 * channel : channel)];
      return writePng({ width, height, colourType, filters: [random(5), random(5), 2, 4], sample });
    });
  });

test("without alignment the counted pixels are exactly pixelmatch's, and each lies in a listed region", async () => {
  await fc.assert(
    fc.property(anyPair, fc.constantFrom(0, 0.05, 0.1, 0.3), async ([basePng, headPng], threshold) => {
      const [base, head] = [readPng(basePng), readPng(headPng)].map((png) => ({
        ...png,
        data: new Uint8Array(png.data),
      }));
      const { width, height } = base;
      const output = new Uint8Array(base.data.length);
      const count = pixelmatch(base.data, head.data, output, width, height, { threshold, diffMask: true });

      const pair = await readPair(basePng, headPng, nodePlatform);
      const comparison = compare(pair, { pixelThreshold: threshold, align: false });
      const regions = comparison.changes.filter(({ kind }) => kind === 'changed');
      expect(comparison.diffPixels).toBe(count);
      expect(regions.reduce((sum, { pixels }) => sum + pixels, 0)).toBe(count);
      const wrong = paintMarks(comparison, 0, height).findIndex((mark, at) => {
        const pixel = { x: at % width, y: Math.floor(at / width), width: 1, height: 1 };
        if (output[4 * at + 3] === 0) return mark === Mark.changed;
        return mark !== Mark.changed || !regions.some((region) => contains(region.head, pixel));
      });
      expect(wrong).toBe(-1);

      const aligned = compare(pair, { pixelThreshold: threshold, align: true });
      expect(aligned.diffPixels).toBeLessThanOrEqual(count);
      expect([aligned.diffPixels > 0, aligned.differsUnaligned]).toEqual([count > 0, count > 0]);
    }),
    { ...SEED, numRuns: 150 },
  );
});

test('pixels that only one side has count in full, and the corner that neither has does not', async () => {
  const comparison = await comparePictures(new Picture(110, 50), new Picture(100, 60));
  expect(comparison).toMatchObject({ diffPixels: 10 * 50 + 100 * 10, totalPixels: 110 * 60, width: 110, height: 60 });
  expect(outline(comparison)).toEqual([
    { kind: 'removed', x: 100, y: 0, width: 10, height: 50 },
    { kind: 'inserted', x: 0, y: 50, width: 100, height: 10 },
  ]);
});

test.each([
  ['a page going from #1a1a1a to black', [26, 26, 26], [0, 0, 0], [0, 0, 400, 200]],
  ['a button going from #5291dd to #5291aa', [0x52, 0x91, 0xdd], [0x52, 0x91, 0xaa], [45, 30, 200, 60]],
  ['a section going from white to #f0f0f0', [255, 255, 255], [240, 240, 240], [0, 50, 400, 100]],
  ['a rule going from #ddd to #ccc', [221, 221, 221], [204, 204, 204], [13, 70, 300, 1]],
  ['a divider going from #ddd to #ccc', [221, 221, 221], [204, 204, 204], [70, 13, 1, 150]],
])('%s is listed', async (_name, before, after, [x, y, width, height]) => {
  const [base, head] = [before, after].map((colour) => new Picture(400, 200).fill(x, y, width, height, colour));
  const comparison = await comparePictures(base, head);
  const kind = pixelmatch(base.data, head.data, null, 400, 200) > 0 ? 'changed' : 'faint';
  expect(outline(comparison)).toEqual([{ kind, x, y, width, height }]);
  expect(comparison.diffPixels).toBe(kind === 'faint' ? 0 : width * height);
});

test('soft edges and dithering are not listed', async () => {
  const box = (rim) => new Picture(300, 200).fill(19, 19, 202, 102, [rim, rim, rim]).fill(20, 20, 200, 100, [0, 0, 0]);
  const head = box(140).fill(0, 150, 300, 50, [253, 254, 255]);
  expect(await comparePictures(box(128), head)).toMatchObject({ diffPixels: 0, changes: [] });
});

test('a page of scattered changes gives a bounded list that holds them all', async () => {
  const head = new Picture(640, 4000);
  const dots = Array.from({ length: 1000 }, (_, i) => ({
    x: (i % 10) * 60,
    y: Math.floor(i / 10) * 40,
    width: 2,
    height: 2,
  }));
  for (const { x, y } of dots) head.fill(x, y, 2, 2, [0, 0, 0]);
  const { changes, diffPixels } = await comparePictures(new Picture(640, 4000), head);
  expect([changes.length, diffPixels]).toEqual([40, 4000]);
  expect(dots.filter((dot) => !changes.some((change) => contains(change.head, dot)))).toEqual([]);
});

test('a fingerprint depends on the pixels before and after, and not on the page or the place', async () => {
  const fingerprints = async (width, x, y, after, banner = 0) => {
    const page = (logo) =>
      textPage(width, 600, width)
        .fill(x - 5, y - 5, 130, 22, [255, 255, 255])
        .write(x, y, 120, logo);
    const head = page(after).spliced(0, 0, new Picture(width, banner, [250, 200, 0]));
    const { changes } = await comparePictures(page('old'), head);
    return changes.filter(({ kind }) => kind === 'changed').map(({ fingerprint }) => fingerprint);
  };
  const first = await fingerprints(400, 32, 44, 'new');
  expect(first).toHaveLength(1);
  expect(await fingerprints(500, 173, 311, 'new')).toEqual(first);
  expect(await fingerprints(500, 90, 205, 'new', 30)).toEqual(first);
  expect(await fingerprints(400, 32, 44, 'other')).not.toEqual(first);
});

test('a fingerprint is blind to what is ignored inside its change, but not to what lies beside that', async () => {
  const clock = { x: 100, y: 60, width: 80, height: 20 };
  const fingerprints = async (time, label = 'Open') => {
    const card = (colour, text) =>
      new Picture(400, 200, [255, 255, 255])
        .fill(20, 20, 360, 120, colour)
        .write(clock.x, clock.y + 4, clock.width, `${time} ${colour}`)
        .write(200, clock.y + 4, 80, text);
    const options = { ignore: { base: [clock], head: [clock] } };
    const { changes } = await comparePictures(card([200, 220, 255], 'Open'), card([255, 150, 0], label), options);
    expect(changes.some(({ head }) => contains(head, clock))).toBe(true);
    return changes.map(({ fingerprint }) => fingerprint);
  };
  const first = await fingerprints('09:41');
  expect(await fingerprints('17:05')).toEqual(first);
  expect(await fingerprints('09:41', 'Closed')).not.toEqual(first);
});

test.each([
  ['at its right edge', (width) => 400 - width],
  ['in its middle', (width) => 250 - width / 2],
])('a fingerprint holds when an ignored area %s changes in width, but not when the rest changes', async (_, xOf) => {
  const fingerprints = async (widths, { colour = [255, 150, 0], label = 'Open', labelAt = 20 } = {}) => {
    const [base, head] = widths.map((width) => ({ x: xOf(width), y: 40, width, height: 20 }));
    const bar = (ground, clock, text, at) =>
      new Picture(400, 200, [255, 255, 255])
        .fill(0, 40, 400, 20, ground)
        .write(at, 44, 80, text)
        .write(clock.x, 44, clock.width, String(clock.width));
    const { changes } = await comparePictures(
      bar([200, 220, 255], base, 'Open', 20),
      bar(colour, head, label, labelAt),
      { ignore: { base: [base], head: [head] } },
    );
    return changes.map(({ fingerprint }) => fingerprint);
  };
  const first = await fingerprints([80, 80]);
  expect(first).not.toEqual([]);
  for (const widths of [
    [60, 70],
    [90, 84],
  ])
    expect(await fingerprints(widths)).toEqual(first);
  for (const edit of [{ colour: [255, 0, 0] }, { label: 'Closed' }, { labelAt: 30 }])
    expect(await fingerprints([80, 80], edit)).not.toEqual(first);
});
