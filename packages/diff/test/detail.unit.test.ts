import { paint } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { compare, readPair } from '../src/index.ts';
import { nodePlatform } from '../src/node/platform.ts';

const words = (left, top, colour) =>
  Array.from({ length: 300 }, (_, at) => ({
    x: left + ((at * 37) % 200),
    y: top + (at % 12),
    width: 2,
    height: 1,
    colour,
  }));
const bar = (colour) => ({ x: 0, y: 10, width: 1000, height: 200, colour });

async function detailWhen(before, after) {
  const pair = await readPair(paint(1000, 220, before), paint(1000, 220, after), nodePlatform);
  return compare(pair, { pixelThreshold: 0.1, align: false }).changes.map(({ detail }) => detail);
}

test('a large change starts at its text, on whichever side has it', async () => {
  const [plain, withText] = [[bar([0, 0, 200])], [bar([200, 0, 0]), ...words(640, 150, [255, 255, 255])]];
  for (const sides of [
    [plain, withText],
    [withText, plain],
  ])
    expect(await detailWhen(...sides)).toEqual([{ x: 640, y: 140, width: 224, height: 60 }]);
});

test('a plain change and a small one have no detail', async () => {
  expect(await detailWhen([bar([0, 0, 200])], [bar([200, 0, 0])])).toEqual([undefined]);
  expect(await detailWhen([], words(640, 150, [0, 0, 0]))).toEqual([undefined]);
});
