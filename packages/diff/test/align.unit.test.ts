import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutRows, Mark, paintMarks } from '../src/index.ts';
import { comparePictures, outline, Picture, randomFrom, SEED, textPage } from './pictures.ts';

const WHITE = [255, 255, 255];
const RED = [220, 30, 30];
const banner = (width, height) => new Picture(width, height, [250, 200, 0]);
const rows = (kind, y, height, width = 640) => ({ kind, x: 0, y, width, height });

test('a banner on top is one inserted band, with the rest moved', async () => {
  const base = textPage(1280, 3100);
  expect(await comparePictures(base, base.spliced(0, 0, banner(1280, 40)), { threshold: 0.001 })).toMatchObject({
    diffPixels: 51_200,
    totalPixels: 4_019_200,
    differsUnaligned: true,
    changes: [{ kind: 'inserted', base: null, head: { x: 0, y: 0, width: 1280, height: 40 }, pixels: 51_200 }],
    bands: [{ baseY: 0, headY: 40, height: 3100 }],
  });
});

test('random inserted and removed bands are recovered', async () => {
  const page = textPage(320, 3000);
  const edit = fc.record({
    side: fc.constantFrom('base', 'head'),
    at: fc.nat(200),
    height: fc.integer({ min: 2, max: 30 }),
  });
  await fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
      const sides = { base: page, head: page };
      const expected = edits.map(({ side, at, height }, index) => {
        const y = index * 700 + at + sides[side].height - page.height;
        sides[side] = sides[side].spliced(y, 0, new Picture(320, height, [index * 60, 120, 200]));
        return rows(side === 'head' ? 'inserted' : 'removed', y, height, 320);
      });
      const comparison = await comparePictures(sides.base, sides.head);
      expect(outline(comparison)).toEqual(expected);
      expect(comparison.diffPixels).toBe(edits.reduce((sum, { height }) => sum + 320 * height, 0));
    }),
    { ...SEED, numRuns: 40 },
  );
});

test.each([
  ['different', (y) => y],
  ['identical', () => 0],
])('a pixel of padding above %s paragraphs is one row, and a box below is still found', async (_name, seedOf) => {
  const base = new Picture(640, 2200).fill(0, 0, 640, 60, [0, 40, 90]).fill(100, 2100, 40, 40, [0, 90, 200]);
  for (let y = 70; y < 2070; y += 20) base.write(16, y, 600, seedOf(y));
  const head = base.spliced(60, 0, new Picture(640, 1, [0, 40, 90]));
  expect(outline(await comparePictures(base, head))).toEqual([rows('inserted', 60, 1)]);
  const { changes } = await comparePictures(base, head.fill(100, 2101, 40, 40, RED));
  expect(changes).toMatchObject([{ kind: 'inserted' }, { base: { y: 2100 }, head: { y: 2101 }, pixels: 1600 }]);
});

test('two shifts among identical lines are both found', async () => {
  const base = new Picture(640, 2000);
  for (let y = 4; y < 2000; y += 20) base.write(16, y, 600, 'same');
  const head = base.spliced(1400, 0, banner(640, 33)).spliced(500, 0, banner(640, 7));
  expect(outline(await comparePictures(base, head))).toEqual([rows('inserted', 500, 7), rows('inserted', 1407, 33)]);
});

function fractionalPage(shift) {
  const page = new Picture(640, 2000 + Math.round(shift)).fill(0, 0, 640, Math.round(shift), [250, 200, 0]);
  for (let line = 0; line < 80; line++) page.write(16, Math.round(10 + line * 22.4 + shift), 600, line);
  return page;
}

test('a seam that rounding opens or closes between tinted lines is no change, but a faint border is', async () => {
  const tinted = (shift) => {
    const page = fractionalPage(shift);
    for (let line = 0; line < 80; line++) page.fill(400, Math.round(5 + line * 22.4 + shift), 128, 22, [236, 240, 243]);
    return page;
  };
  const kindsOf = async (head) => (await comparePictures(tinted(0), head)).changes.map(({ kind }) => kind);

  expect(await kindsOf(tinted(38.39))).toEqual(['inserted']);
  expect(await kindsOf(tinted(38.39).fill(400, 950, 128, 1, [220, 224, 228]))).toEqual(['inserted', 'faint']);
});

test('a shift by a fraction of a pixel is one band, which does not hide a lost underline', async () => {
  const base = fractionalPage(0);
  expect(outline(await comparePictures(base, fractionalPage(38.39)))).toEqual([rows('inserted', 0, 38)]);
  for (const line of [40, 41, 42]) {
    const y = Math.round(25 + line * 22.4);
    const { changes } = await comparePictures(base.copy().fill(50, y, 90, 1, RED), fractionalPage(38.39));
    expect(changes).toMatchObject([{ kind: 'inserted' }, { kind: 'changed', base: { x: 50, y }, pixels: 90 }]);
  }
});

function withSidebar(page, x, lastItem = 1800) {
  page.fill(x, 0, 150, page.height, [238, 238, 238]);
  for (let y = 9; y < lastItem; y += 27) page.write(x + 8, y, 110, `item ${y}`);
  return page;
}

test.each([
  ['left', 0, { x: 128, width: 512 }, { x: 0, width: 128 }],
  ['right', 490, { x: 0, width: 480 }, { x: 480, width: 160 }],
])('a column shifts beside a sidebar on the %s, in which a change is still found', async (_name, x, moved, stayed) => {
  const column = new Picture(640, 2000);
  for (let y = 4; y < 2000; y += 20) column.write(170, y, 300, y);
  const short = withSidebar(column.copy(), x);
  const long = withSidebar(column.spliced(300, 0, new Picture(640, 45).fill(170, 0, 300, 45, RED)), x);
  const comparison = await comparePictures(short, long);
  expect(outline(comparison)).toEqual([{ kind: 'inserted', y: 300, height: 45, ...moved }]);
  expect(comparison.diffPixels).toBe(45 * 640);
  expect(comparison.bands).toContainEqual(expect.objectContaining({ baseY: 300, headY: 300, ...stayed }));
  expect(outline(await comparePictures(long, short))).toEqual([{ kind: 'removed', y: 300, height: 45, ...moved }]);

  const dot = { x: x + 30, y: 1022, width: 8, height: 8 };
  const edited = await comparePictures(short, long.copy().fill(dot.x, dot.y, 8, 8, RED));
  expect(edited.changes).toMatchObject([{ kind: 'inserted' }, { kind: 'changed', base: dot, head: dot }]);

  const lostItem = await comparePictures(long, withSidebar(column.copy(), x, 1780));
  expect(lostItem.changes.map(({ kind }) => kind)).toEqual(['removed', 'changed']);
});

test('content that moves over a gradient is lined up by its outlines', async () => {
  const page = (shift) => {
    const picture = new Picture(640, 1500 + shift);
    for (let y = 0; y < picture.height; y++) picture.fill(0, y, 640, 1, [255, 255 - Math.floor(y / 12), 200]);
    for (let y = 4; y < 1480; y += 20) picture.write(16, y < 400 ? y : y + shift, 600, y);
    return picture.fill(0, 400, 640, shift, [0, 40, 90]);
  };
  expect(outline(await comparePictures(page(0), page(50)))).toEqual([rows('inserted', 400, 50)]);
});

test('a fixed button stays put while the page moves', async () => {
  const page = textPage(640, 2000).fill(540, 0, 100, 2000, WHITE);
  const [base, head] = [page.copy(), page.spliced(0, 0, banner(640, 40))].map((side) =>
    side.fill(570, 700, 56, 56, RED),
  );
  expect(outline(await comparePictures(base, head))).toEqual([rows('inserted', 0, 40)]);
});

test('blank room at the end of a short page takes up a shift without being a change', async () => {
  const base = textPage(640, 800).fill(0, 600, 640, 200, WHITE);
  const head = base.spliced(780, 20).spliced(100, 0, banner(640, 20));
  expect(outline(await comparePictures(base, head))).toEqual([rows('inserted', 100, 20)]);
});

test('one small thing that moved is a change, not a shift', async () => {
  const page = (y) => textPage(640, 800).fill(0, 300, 640, 100, WHITE).fill(50, y, 80, 30, RED);
  expect(await comparePictures(page(320), page(330))).toMatchObject({ diffPixels: 1600, bands: [{ height: 800 }] });
});

test("ignored boxes hold in each side's own pixels, across a shift and inside a band", async () => {
  const page = textPage(640, 2000);
  const base = page.copy().fill(100, 1000, 60, 30, RED);
  const head = page.spliced(200, 0, banner(640, 40)).fill(300, 1540, 60, 30, RED);
  const box = (x, y) => ({ x, y, width: 60, height: 30 });
  const ignore = { base: [box(100, 1000)], head: [box(300, 1540), box(610, 200)] };
  const comparison = await comparePictures(base, head, { ignore });
  expect(outline(comparison)).toEqual([rows('inserted', 200, 40)]);
  expect(comparison.diffPixels).toBe(640 * 40 - 30 * 30);
});

test('diff.png has the rows of both sides, with those of one side tinted', async () => {
  const page = textPage(320, 2000);
  const comparison = await comparePictures(
    page.spliced(100, 0, banner(320, 10)),
    page.spliced(1500, 0, banner(320, 20)),
  );
  expect(layOutRows(comparison.bands, 2010, 2020)).toEqual([
    { y: 0, height: 100, baseY: 0, headY: 0 },
    { y: 100, height: 10, baseY: 100, headY: null },
    { y: 110, height: 1400, baseY: 110, headY: 100 },
    { y: 1510, height: 20, baseY: null, headY: 1500 },
    { y: 1530, height: 500, baseY: 1510, headY: 1520 },
  ]);
  const tintAt = (y) => paintMarks(comparison, y, 1)[0] & ~3;
  expect([99, 100, 109, 110, 1510, 1530].map(tintAt)).toEqual([0, Mark.removed, Mark.removed, 0, Mark.inserted, 0]);
});

test('unrelated and repetitive pages give a sound layout and no more than the plain count', async () => {
  await fc.assert(
    fc.property(fc.nat(), async (seed) => {
      const random = randomFrom(seed);
      const lines = Array.from({ length: 30 }, () => random(12));
      const [base, head] = [0, 1].map(() => {
        const page = new Picture(150 + 20 * random(2), 1 + random(500));
        for (let y = 0, i = 0; y < page.height; y += 13 + random(3))
          page.write(0, y, 150, lines[(i += random(3)) % 30]);
        return page;
      });
      const aligned = await comparePictures(base, head);
      expect(aligned.diffPixels).toBeLessThanOrEqual((await comparePictures(base, head, { align: false })).diffPixels);
      const total = (side) => aligned.rows.reduce((sum, span) => sum + (span[side] === null ? 0 : span.height), 0);
      expect([total('baseY'), total('headY')]).toEqual([base.height, head.height]);
    }),
    { ...SEED, numRuns: 150 },
  );
});

test('below a shift a lone pixel is a change only when it differs strongly', async () => {
  const page = (grey) => textPage(640, 2000).fill(5, 1000, 1, 1, [grey, grey, grey]);
  const kinds = async (grey, height) =>
    outline(await comparePictures(page(116), page(grey).spliced(0, 0, banner(640, height)))).map(({ kind }) => kind);
  expect(await kinds(153, 0)).toEqual(['changed']);
  expect(await kinds(153, 36)).toEqual(['inserted']);
  expect(await kinds(200, 36)).toEqual(['inserted', 'changed']);
});

test('a sidebar does not draw the gap down through the content below it', async () => {
  const column = new Picture(640, 2000);
  for (let y = 4; y < 2000; y += 20) if (y < 280 || y > 340) column.write(170, y, 300, y);
  column.fill(200, 306, 4, 2, RED);
  const longer = column.spliced(290, 0, new Picture(640, 45).write(170, 2, 300, 1));

  const { changes } = await comparePictures(withSidebar(column.copy(), 0), withSidebar(longer, 0));

  expect(changes.map(({ kind }) => kind)).toEqual(['inserted']);
});

test('a row that a short table lost is one removed block, which counts no more than in place', async () => {
  const base = new Picture(640, 500);
  for (let row = 0; row < 6; row++)
    base.fill(16, 40 + row * 36, 608, 1, [90, 90, 90]).write(16, 52 + row * 36, 80, row);
  const head = base.spliced(113, 36).spliced(464, 0, new Picture(640, 36));
  const [aligned, plain] = [await comparePictures(base, head), await comparePictures(base, head, { align: false })];
  expect(plain.changes.length).toBeGreaterThan(2);
  expect(aligned.changes).toMatchObject([{ kind: 'removed', base: { height: 36 }, pixels: plain.diffPixels }]);
  expect(aligned.diffPixels).toBe(plain.diffPixels);
});

test.each([3, 5, 8, 11])('when padding grows by %i px, the band goes through no line of text', async (more) => {
  const withCard = (padding) => {
    const card = new Picture(640, 120 + 2 * padding);
    for (let line = 0; line < 6; line++) card.write(16 + padding, padding + 4 + line * 20, 200 + 60 * line, line);
    return textPage(640, 2000).spliced(400, 0, card);
  };
  const base = withCard(0);
  const { bands } = await comparePictures(base, withCard(more));
  const hasInk = (y) => base.data.subarray(y * 640 * 4, (y + 1) * 640 * 4).includes(20);
  expect(bands.length).toBeGreaterThan(1);
  expect(bands.slice(1).filter(({ baseY }) => hasInk(baseY - 1) && hasInk(baseY))).toEqual([]);
});
