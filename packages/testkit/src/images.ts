import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

export type Colour = [red: number, green: number, blue: number];

export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  colour: Colour;
}

/** A white PNG with coloured rectangles on it. */
export function paint(width: number, height: number, patches: Patch[] = []): Buffer {
  const image = new PNG({ width, height });
  image.data.fill(255);
  for (const patch of patches) {
    for (let y = patch.y; y < patch.y + patch.height; y++) {
      for (let x = patch.x; x < patch.x + patch.width; x++) image.data.set(patch.colour, (y * width + x) * 4);
    }
  }
  return PNG.sync.write(image);
}

export const readPng = (source: string | Uint8Array): PNG =>
  PNG.sync.read(typeof source === 'string' ? readFileSync(source) : Buffer.from(source));

export function pixelAt(image: PNG, x: number, y: number): number[] {
  const start = (y * image.width + x) * 4;
  return [...image.data.subarray(start, start + 3)];
}
