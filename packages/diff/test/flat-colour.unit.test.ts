import { paint } from '@difftool/testkit/images';
import { expect, test } from 'vitest';
import { comparePngs } from '../src/node/index.ts';
import { Picture, randomFrom } from './pictures.ts';

const JOB = { pixelThreshold: 0.1, align: true, threshold: 0.001, ignore: { base: [], head: [] }, draw: 'never' };
const compare = (base, head, more) => comparePngs({ ...JOB, base, head, ...more });

test('a flat colour that changed by too little to count is measured', async () => {
  const hero = (colour) => paint(320, 200, [{ x: 0, y: 0, width: 320, height: 100, colour }]);
  expect(await compare(hero([0x25, 0x63, 0xeb]), hero([0x2d, 0x5b, 0xeb]))).toMatchObject({
    diffPixels: 0,
    flatPixels: 32_000,
  });
});

test('a photograph that came out a little lighter is faint, and no flat colour', async () => {
  const photograph = (lighter) => {
    const [picture, random] = [new Picture(320, 200), randomFrom(1)];
    picture.data.set(picture.data.map((byte, at) => (at % 4 === 3 ? byte : 100 + random(6) + lighter)));
    return picture.png();
  };
  expect(await compare(await photograph(0), await photograph(5))).toMatchObject({
    flatPixels: 0,
    changes: [{ kind: 'faint' }],
  });
});

test('thin strokes of another shade are faint only where text is known to have another colour', async () => {
  const strokes = (grey) =>
    paint(
      200,
      100,
      [10, 150].map((x) => ({ x, y: 10, width: 2, height: 12, colour: [grey, grey, grey] })),
    );
  const pair = [strokes(0x76), strokes(0x80)];

  expect((await compare(...pair)).changes).toEqual([]);
  expect(await compare(...pair, { recoloured: [{ x: 0, y: 0, width: 50, height: 50 }] })).toMatchObject({
    diffPixels: 0,
    changes: [{ kind: 'faint', pixels: 24 }],
  });
});
