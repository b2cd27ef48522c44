import { readFile } from 'node:fs/promises';
import { type Box, ColourType, Filter, openPng, readRaster, type Size } from '../../index.ts';
import { encodePng } from '../encode.ts';
import { free } from '../free.ts';
import { nodePlatform } from '../platform.ts';

const lettersBetween = (first: string, last: string): string =>
  String.fromCharCode(
    ...Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_, at) => first.charCodeAt(0) + at),
  );

/** font.png, which the build copies beside the bundle, holds these letters in a row, white on black. The last stands for any other. */
export const GLYPHS = `${lettersBetween(' ', '~')}${lettersBetween('¡', 'ÿ')}…–—‘’“”€→□`;
export const GLYPH: Size = { width: 12, height: 24 };

let font: Promise<Uint8Array> | undefined;

async function readFont(): Promise<Uint8Array> {
  const file = openPng(await readFile(new URL('font.png', import.meta.url)), 'head', nodePlatform);
  return (await readRaster(file, nodePlatform)).rgba({ x: 0, y: 0, width: file.width, height: file.height });
}

/** From 0xRRGGBB to a pixel, whose lowest byte is red. */
export const pixelOf = (rgb: number): number => (0xff << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);

/** `over` laid on `under` with an opacity from 0 to 255. */
export function blend(under: number, over: number, opacity: number): number {
  const weight = opacity + (opacity >> 7);
  const mixed = (channels: number): number =>
    (((under & channels) * (256 - weight) + (over & channels) * weight) >>> 8) & channels;
  return (0xff << 24) | mixed(0xff00ff) | mixed(0xff00);
}

export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array<ArrayBuffer>;
  private readonly font: Uint8Array;

  private constructor({ width, height }: Size, letters: Uint8Array) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    this.font = letters;
  }

  static async create(size: Size, background: number): Promise<Canvas> {
    const canvas = new Canvas(size, await (font ??= readFont()));
    canvas.pixels.fill(background);
    return canvas;
  }

  fill({ x, y, width, height }: Box, pixel: number): void {
    for (let row = y; row < y + height; row++)
      this.pixels.fill(pixel, row * this.width + x, row * this.width + x + width);
  }

  /** Writes as much as fits, and gives the x at which the text ends. */
  write(text: string, x: number, y: number, pixel: number): number {
    for (const letter of text) {
      if (x + GLYPH.width > this.width) break;
      const start = (GLYPHS.includes(letter) ? GLYPHS.indexOf(letter) : GLYPHS.length - 1) * GLYPH.width;
      for (let row = 0; row < GLYPH.height; row++) {
        for (let i = 0; i < GLYPH.width; i++) {
          const opacity = this.font[4 * (row * GLYPHS.length * GLYPH.width + start + i)]!;
          const at = (y + row) * this.width + x + i;
          if (opacity > 0) this.pixels[at] = blend(this.pixels[at]!, pixel, opacity);
        }
      }
      x += GLYPH.width;
    }
    return x;
  }

  /** Uses the canvas up. */
  async toPng(): Promise<Uint8Array> {
    const { width, height, pixels } = this;
    const length = 1 + 3 * width;
    const rows = new DataView(new ArrayBuffer(height * length + 1));
    for (let y = 0; y < height; y++) packRow(pixels, y * width, width, rows, y * length);
    free(pixels);
    const png = await encodePng({ width, height, depth: 8, colourType: ColourType.rgb }, [
      new Uint8Array(rows.buffer, 0, height * length),
    ]);
    free(rows);
    return png;
  }
}

/** Each pixel is written as four bytes, and the next one overwrites its alpha. */
function packRow(pixels: Int32Array, from: number, count: number, rows: DataView, to: number): void {
  rows.setUint8(to, Filter.none);
  for (let x = 0; x < count; x++) rows.setInt32(to + 1 + 3 * x, pixels[from + x]!, true);
}
