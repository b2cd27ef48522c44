import { readPng } from '@difftool/testkit/images';
import { pngChunk, pngOfRows, writePng } from '@difftool/testkit/png-writer';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodePlatform } from '../src/node/platform.ts';
import { compare, PngError, readPair } from '../src/index.ts';
import { DEFAULTS, randomFrom, SEED } from './pictures.ts';

const KINDS = Object.entries({
  0: [1, 2, 4, 8, 16],
  2: [8, 8, 8, 16],
  3: [1, 2, 4, 8],
  4: [8, 16],
  6: [8, 8, 8, 16],
}).flatMap(([colourType, depths]) => depths.map((depth) => ({ colourType: Number(colourType), depth })));

const anyPng = fc
  .record({
    kind: fc.constantFrom(...KINDS),
    width: fc.integer({ min: 1, max: 140 }),
    height: fc.integer({ min: 1, max: 20 }),
    filters: fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1, maxLength: 5 }),
    patch: fc.constantFrom(1, 3, 50),
    seed: fc.nat(),
  })
  .map(({ kind, patch, seed, ...rest }) => {
    const random = randomFrom(seed);
    const { colourType, depth } = kind;
    const values = Array.from({ length: 97 }, () => random(2 ** depth));
    const sample = (x, y, channel) => values[(Math.floor(x / patch) * 7 + Math.floor(y / patch) * 31 + channel) % 97];
    const bytes = (length) => Array.from({ length }, () => random(256));
    const key = (channels) => channels.flatMap((channel) => [sample(0, 0, channel) >> 8, sample(0, 0, channel) & 255]);
    const transparency = { 0: key([0]), 2: key([0, 1, 2]), 3: bytes(2) }[colourType];
    return writePng({
      ...kind,
      ...rest,
      sample,
      interlaced: random(4) === 0,
      palette: colourType === 3 ? bytes(3 * 2 ** depth) : undefined,
      transparency: random(3) === 0 ? transparency : undefined,
    });
  });

/** As a browser has it: no native helpers, and pieces that cut through rows. */
const barePlatform = {
  async *inflate(parts) {
    for await (const piece of nodePlatform.inflate(parts)) {
      for (let at = 0; at < piece.length; at += 501) yield piece.subarray(at, at + 501);
    }
  },
};

const pixelsOf = (raster) => Buffer.from(raster.rgba({ x: 0, y: 0, width: raster.width, height: raster.height }));
const grey = (spec = {}) =>
  writePng({ width: 40, height: 30, colourType: 2, sample: (x, y) => (x * y) & 255, ...spec });

test('every kind of PNG reads as pngjs reads it', async () => {
  await fc.assert(
    fc.property(anyPng, anyPng, fc.constantFrom(nodePlatform, barePlatform), async (base, head, platform) => {
      const pair = await readPair(base, head, platform);
      expect(pixelsOf(pair.base).equals(readPng(base).data)).toBe(true);
      expect(pixelsOf(pair.head).equals(readPng(head).data)).toBe(true);
    }),
    { ...SEED, numRuns: 300 },
  );
});

test('equal filtered rows below different rows are different pixels', async () => {
  const [base, head] = [10, 90].map((shade) => grey({ filters: [2], sample: () => shade }));
  expect(pixelsOf((await readPair(base, head, nodePlatform)).head).equals(readPng(head).data)).toBe(true);
});

test.each([
  ['grey', grey({ colourType: 0 })],
  ['16-bit and interlaced', grey({ depth: 16, interlaced: true, sample: (x, y) => ((x * y) & 255) * 257 })],
  ['a palette', grey({ colourType: 3, palette: Array.from({ length: 768 }, (_, at) => Math.floor(at / 3)) })],
  ['opaque RGBA', grey({ colourType: 6, sample: (x, y, channel) => (channel === 3 ? 255 : (x * y) & 255) })],
  ['a file with trailing bytes', Buffer.concat([grey(), Buffer.alloc(16, 7)])],
  [
    'a file with a damaged note',
    Buffer.concat([grey().subarray(0, 33), pngChunk('tEXt').fill(1, 8), grey().subarray(33)]),
  ],
])('the same pixels as %s are equal', async (_name, png) => {
  const comparison = compare(await readPair(grey(), png, nodePlatform), { ...DEFAULTS, pixelThreshold: 0 });
  expect(comparison).toMatchObject({ diffPixels: 0, changes: [] });
});

const header = { width: 10, height: 10, colourType: 2 };

test.each([
  [/cut short/, grey().subarray(0, grey().length / 2)],
  [/cut short/, grey().subarray(0, -12)],
  [/checksum/, grey().fill(0, 60, 64)],
  [/empty/, Buffer.alloc(0)],
  [/signature/, Buffer.from(grey().toString('latin1').replaceAll('\r\n', '\n'), 'latin1')],
  [/a JPEG image/, Buffer.from('ffd8ffe000104a464946', 'hex')],
  [/a WebP image/, Buffer.from('RIFF\n\0\0\0WEBPVP8 ')],
  [/a GIF image/, Buffer.from('GIF89a\x01\0')],
  [/an AVIF image/, Buffer.from('\0\0\0 ftypavif')],
  [/a BMP image/, Buffer.from('BM6\0\0\0')],
  [/an HTML page/, Buffer.from('\n<!DOCTYPE html><title>PNG not found</title>')],
  [/git lfs pull/, Buffer.from('version https://git-lfs.github.com/spec/v1\noid sha256:00')],
  [/rows end early/, pngOfRows(header, Buffer.alloc(31 * 9))],
  [/more data than its size allows/, pngOfRows(header, Buffer.alloc(50_000_000))],
  [/unknown filter/, pngOfRows(header, Buffer.alloc(31 * 10, 9))],
  [/too little data/, pngOfRows({ ...header, width: 25_000, height: 20_000 }, Buffer.alloc(100))],
  [
    /30000x30000; the limit is 600 megapixels/,
    pngOfRows({ ...header, width: 30_000, height: 30_000 }, Buffer.alloc(1)),
  ],
  [/palette is missing/, grey({ colourType: 3 })],
  [/missing from its palette/, grey({ colourType: 3, palette: [0, 0, 0] })],
])('a bad file is refused with %s', async (message, png) => {
  const refusal = (side) => ({ side, message: expect.stringMatching(message) });
  await expect(readPair(grey({ width: 10 }), png, nodePlatform)).rejects.toMatchObject(refusal('head'));
  await expect(readPair(png, grey({ width: 10 }), nodePlatform)).rejects.toMatchObject(refusal('base'));
});

test('damage anywhere gives an error or the true pixels', async () => {
  await fc.assert(
    fc.property(anyPng, fc.nat(), fc.integer({ min: 1, max: 255 }), fc.boolean(), async (png, place, flip, cut) => {
      const at = place % png.length;
      const broken = cut ? png.subarray(0, at) : Buffer.from(png).fill(png[at] ^ flip, at, at + 1);
      const read = await readPair(png, broken, nodePlatform).catch((error) => error);
      expect(read instanceof PngError || pixelsOf(read.head).equals(pixelsOf(read.base))).toBe(true);
      // Without checksums the damage reaches the decoders.
      const unchecked = await readPair(png, broken, barePlatform).catch((error) => error);
      expect(unchecked instanceof PngError || unchecked.head.width > 0).toBe(true);
    }),
    { ...SEED, numRuns: 400 },
  );
});
