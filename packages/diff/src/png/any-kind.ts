// The plain reader, for every kind of PNG: palette, grey, 16-bit, interlaced, with a transparent colour.
import type { Raster } from '../raster.ts';
import { damaged } from './error.ts';
import { ColourType, lineLength, type PngFile, viewOf } from './file.ts';
import { Filter, paeth, type Scanlines } from './scanlines.ts';

type Pass = [x: number, y: number, xStep: number, yStep: number];

const WHOLE: Pass[] = [[0, 0, 1, 1]];
const ADAM7: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export async function decodeAnyKind(raster: Raster, file: PngFile, lines: Scanlines): Promise<void> {
  const pixelAt = pixelReader(file);
  const bytesPerPixel = lineLength(file, 1) - 1;
  // Interlacing revisits rows, and storing each half-filled state as cells would take more room than the whole picture.
  const pixels = new Int32Array(file.interlaced ? file.width * file.height : file.width);
  const stride = file.interlaced ? file.width : 0;
  for (const [left, top, xStep, yStep] of file.interlaced ? ADAM7 : WHOLE) {
    const count = Math.ceil((file.width - left) / xStep);
    const length = lineLength(file, count);
    let row = new Uint8Array(length - 1);
    let above = new Uint8Array(length - 1);
    for (let y = top; y < file.height && count > 0; y += yStep) {
      if (!lines.take(length)) await lines.gather(length);
      [row, above] = [above, row];
      unfilter(lines, row, above, bytesPerPixel);
      for (let i = 0; i < count; i++) pixels[y * stride + left + i * xStep] = pixelAt(row, i);
      if (!file.interlaced) raster.setRow(y, pixels);
    }
  }
  for (let y = 0; y < file.height && file.interlaced; y++) raster.setRow(y, pixels, y * stride);
}

/** Restores the current line's bytes into `row`. */
export function unfilter(lines: Scanlines, row: Uint8Array, above: Uint8Array, bytesPerPixel: number): void {
  const { bytes, start, filter } = lines;
  for (let at = 0; at < row.length; at++) {
    const isFirst = at < bytesPerPixel;
    const left = isFirst ? 0 : row[at - bytesPerPixel]!;
    let guess = 0;
    if (filter === Filter.sub) guess = left;
    else if (filter === Filter.up) guess = above[at]!;
    else if (filter === Filter.average) guess = (left + above[at]!) >> 1;
    else if (filter === Filter.paeth) guess = paeth(left, above[at]!, isFirst ? 0 : above[at - bytesPerPixel]!);
    row[at] = bytes[start + 1 + at]! + guess;
  }
}

const pack = (red: number, green: number, blue: number, alpha: number): number =>
  red | (green << 8) | (blue << 16) | (alpha << 24);

function pixelReader(file: PngFile): (row: Uint8Array, x: number) => number {
  const { depth, channels, palette, transparency } = file;
  const most = 2 ** depth - 1;
  const sample = (row: Uint8Array, index: number): number =>
    depth === 16
      ? (row[2 * index]! << 8) | row[2 * index + 1]!
      : (row[(index * depth) >> 3]! >> (8 - depth - ((index * depth) & 7))) & most;

  if (file.colourType === ColourType.indexed && palette) {
    return (row, x) => {
      const index = sample(row, x);
      if (3 * index + 3 > palette.length) throw damaged(file.side, 'a colour is missing from its palette');
      return pack(palette[3 * index]!, palette[3 * index + 1]!, palette[3 * index + 2]!, transparency?.[index] ?? 255);
    };
  }

  const step = channels >= 3 ? 1 : 0;
  const hasAlpha = channels % 2 === 0;
  const key = !hasAlpha && transparency?.length === 2 * channels ? viewOf(transparency) : undefined;
  const [keyRed, keyGreen, keyBlue] = [0, 1, 2].map((channel) => key?.getUint16(2 * channel * step));
  const toByte = (value: number): number => Math.round((value * 255) / most);
  return (row, x) => {
    const red = sample(row, x * channels);
    const green = sample(row, x * channels + step);
    const blue = sample(row, x * channels + 2 * step);
    if (red === keyRed && green === keyGreen && blue === keyBlue) return 0;
    const alpha = hasAlpha ? sample(row, (x + 1) * channels - 1) : most;
    return pack(toByte(red), toByte(green), toByte(blue), toByte(alpha));
  };
}
