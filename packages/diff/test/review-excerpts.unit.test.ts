import { expect, test } from 'vitest';
import { contains } from '../src/index.ts';
import { chooseExcerpts } from '../src/node/review/excerpts.ts';
import { comparePictures, Picture } from './pictures.ts';

test('a page that became wider is shown where something sticks out of it', async () => {
  const page = (width) => {
    const picture = new Picture(width, 1600);
    for (let y = 20; y < 1580; y += 40) picture.write(16, y, 340, y);
    return picture.fill(16, 995, width - 32, 20, [0, 90, 200]);
  };
  const { excerpts } = chooseExcerpts(await comparePictures(page(375), page(560)));
  expect(excerpts.map(({ box }) => contains(box, { x: 16, y: 995, width: 528, height: 20 }))).toEqual([true]);
});
