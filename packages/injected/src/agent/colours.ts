import * as dom from './dom.ts';

export type Rgba = [red: number, green: number, blue: number, alpha: number];

const known = new Map<string, Rgba>();

/** Any CSS colour as bytes. Computed styles keep notations such as `oklch()`, so a canvas converts it. */
export function rgbaOf(colour: string): Rgba {
  let rgba = known.get(colour);
  if (!rgba) {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    // It stays where the colour is not known, as `Canvas` is not in Firefox.
    canvas.fillStyle = 'white';
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    known.set(colour, (rgba = [...canvas.getImageData(0, 0, 1, 1).data] as Rgba));
  }
  return rgba;
}

/** The nearest solid background of the element or around it, or else the page's own. */
export const groundOf = (element: Element): string =>
  dom
    .lineage(element)
    .map((outer) => getComputedStyle(outer).backgroundColor)
    .find((colour) => rgbaOf(colour)[3] === 255) ?? 'Canvas';
