import { expect, test } from 'vitest';
import { layOut, placeBox } from '../src/compare/layout.ts';

test('lined up, boxes below an insertion move with their rows, but not those in a sidebar that stayed', () => {
  const bands = [
    { baseY: 0, headY: 0, height: 100 },
    { baseY: 100, headY: 140, height: 200 },
    { baseY: 100, headY: 100, height: 200, x: 0, width: 80 },
  ];
  const layout = layOut({ base: { width: 400, height: 300 }, head: { width: 400, height: 340 }, bands }, true);
  const box = { x: 200, y: 150, width: 20, height: 20 };
  expect(layout.height).toBe(340);
  expect(placeBox(box, layout.base)).toEqual({ ...box, y: 190 });
  expect(placeBox(box, layout.head)).toEqual(box);
  expect(placeBox({ ...box, y: 90 }, layout.base)).toEqual({ ...box, y: 90, height: 60 });
  expect(placeBox({ ...box, x: 10 }, layout.base)).toEqual({ ...box, x: 10 });
});
