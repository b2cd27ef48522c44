import { paint, readPng } from '@difftool/testkit/images';
import { writePng } from '@difftool/testkit/png-writer';
import { expect, test } from 'vitest';
import { isOneColour, stitchTiles } from '../src/node/index.ts';

test.each([
  ['RGB', [2, 2, 2, 2, 2]],
  ['mixed', [2, 6, 0, 6, 2]],
])('%s tiles are joined whatever the filter of their first row', async (_name, colourTypes) => {
  const tiles = colourTypes.map((colourType, filter) =>
    writePng({
      width: 700,
      height: 260,
      colourType,
      filters: [filter, 4],
      sample: (x, y, c) => (x * y + c + filter) & 255,
    }),
  );
  const whole = readPng(await stitchTiles(tiles));
  expect(whole.data.equals(Buffer.concat(tiles.map((tile) => readPng(tile).data)))).toBe(true);
});

test('one pixel anywhere makes an image more than one colour', async () => {
  const dotted = (x, y) => paint(70, 50, [{ x, y, width: 1, height: 1, colour: [254, 255, 255] }]);
  const striped = paint(70, 50, [{ x: 40, y: 0, width: 1, height: 50, colour: [0, 0, 0] }]);
  const images = [paint(70, 50), dotted(0, 0), dotted(69, 49), striped];
  expect(await Promise.all(images.map(isOneColour))).toEqual([true, false, false, false]);
});
