// What a shot's pixels say about a box.
import { areaOf, type Box, intersection, inWholePixels, type Raster } from '@difftool/diff';
import { type Colour, distance, luminanceOf } from '../colour.ts';

/** Two pixels that are further apart than this can be told apart at a glance. */
export const VISIBLE_DISTANCE = 24;
/** Of a larger box, only some rows are read. */
const MOST_PIXELS = 20_000;
const BLACK: Colour = { red: 0, green: 0, blue: 0, alpha: 1 };

export interface Patch {
  /** None for a box outside the picture. */
  pixels: Colour[];
  /** What lies behind any marks: the commonest colour, or on a photograph one of middling lightness. */
  ground: Colour;
}

export function patchOf(picture: Raster, wanted: Box | null): Patch {
  const box = intersection(wanted && inWholePixels(wanted), {
    x: 0,
    y: 0,
    width: picture.width,
    height: picture.height,
  });
  const pixels: Colour[] = [];
  const step = Math.ceil(areaOf(box) / MOST_PIXELS);
  for (let row = 0; box && row < box.height; row += step) {
    const bytes = picture.rgba({ ...box, y: box.y + row, height: 1 });
    for (let at = 0; at < bytes.length; at += 4)
      pixels.push({ red: bytes[at]!, green: bytes[at + 1]!, blue: bytes[at + 2]!, alpha: 1 });
  }
  return { pixels, ground: groundOf(pixels) };
}

function groundOf(pixels: Colour[]): Colour {
  const counts = new Map<number, number>();
  let commonest = { count: 0, pixel: BLACK };
  for (const pixel of pixels) {
    const key = (pixel.red << 16) | (pixel.green << 8) | pixel.blue;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > commonest.count) commonest = { count, pixel };
  }
  if (commonest.count >= pixels.length / 3) return commonest.pixel;
  const middle = Float64Array.from(pixels, luminanceOf).sort()[pixels.length >> 1];
  return pixels.find((pixel) => luminanceOf(pixel) === middle)!;
}

export const shareOf = ({ pixels }: Patch, test: (pixel: Colour) => boolean): number =>
  pixels.filter(test).length / Math.max(1, pixels.length);

/** Whether anything is drawn in the box, on whatever lies behind it. */
export function showsMarks(picture: Raster, box: Box | null): boolean {
  const patch = patchOf(picture, box);
  return shareOf(patch, (pixel) => distance(pixel, patch.ground) > VISIBLE_DISTANCE) > 0.01;
}
