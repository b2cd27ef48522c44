import { scratchFolder } from './files.ts';
import { paint } from './images.ts';

/** A 100x100 image with this many black pixels, in whole rows from the top: 100 of them are 1%. */
export const blot = (pixels: number): Buffer =>
  paint(100, 100, [
    { x: 0, y: 0, width: 100, height: Math.floor(pixels / 100), colour: [0, 0, 0] },
    { x: 0, y: Math.floor(pixels / 100), width: pixels % 100, height: 1, colour: [0, 0, 0] },
  ]);

/** A project with `old/` and `new/`, in which each named image differs by that many pixels. */
export const projectWith = (differences: Record<string, number>, more = {}): string =>
  scratchFolder({
    ...Object.fromEntries(
      Object.entries(differences).flatMap(([name, pixels]) => [
        [`old/${name}`, blot(0)],
        [`new/${name}`, blot(pixels)],
      ]),
    ),
    ...more,
  });
