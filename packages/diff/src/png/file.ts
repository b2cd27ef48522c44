import { areaOf, type Size } from '../boxes.ts';
import type { SideName } from '../geometry.ts';
import { damaged, notPng, PngError } from './error.ts';
import type { Platform } from './platform.ts';

export const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
export const ColourType = { grey: 0, rgb: 2, indexed: 3, greyAlpha: 4, rgba: 6 } as const;

const MAX_PIXELS = 600_000_000;
const MAX_SIDE = 2_000_000;
/** Deflate cannot shrink data further than this. */
const BEST_COMPRESSION = 1032;

const LAYOUTS: Record<number, { channels: number; depths: number[] }> = {
  [ColourType.grey]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  [ColourType.rgb]: { channels: 3, depths: [8, 16] },
  [ColourType.indexed]: { channels: 1, depths: [1, 2, 4, 8] },
  [ColourType.greyAlpha]: { channels: 2, depths: [8, 16] },
  [ColourType.rgba]: { channels: 4, depths: [8, 16] },
};

export interface PngFile extends Size {
  side: SideName;
  depth: number;
  colourType: number;
  channels: number;
  interlaced: boolean;
  palette: Uint8Array | undefined;
  transparency: Uint8Array | undefined;
  /** The compressed rows, in the file's own parts. */
  data: Uint8Array[];
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The bytes in a row of so many pixels, its filter byte included. */
export const lineLength = (file: PngFile, pixels = file.width): number =>
  1 + Math.ceil((pixels * file.channels * file.depth) / 8);

/** Reads a PNG's structure and checks all that can be checked without inflating it. */
export function openPng(bytes: Uint8Array, side: SideName, platform: Platform): PngFile {
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) throw notPng(bytes, side);
  let file: PngFile | undefined;
  for (const [type, body] of chunksOf(bytes, side, platform)) {
    if (type === 'IHDR' && !file) file = readHeader(body, side);
    else if (!file) break;
    else if (type === 'IDAT') file.data.push(body);
    else if (type === 'PLTE') file.palette = body;
    else if (type === 'tRNS') file.transparency = body;
    else if (isCritical(type)) throw damaged(side, 'it has a chunk that no reader knows');
  }
  if (!file) throw damaged(side, 'it has no header');
  if (file.colourType === ColourType.indexed && !file.palette) throw damaged(side, 'its palette is missing');
  const compressed = file.data.reduce((sum, part) => sum + part.length, 0);
  if (compressed * BEST_COMPRESSION < (lineLength(file) - 1) * file.height) {
    throw damaged(side, 'it has too little data for its size');
  }
  return file;
}

const isCritical = (type: string): boolean => (type.charCodeAt(0) & 0x20) === 0;

function* chunksOf(bytes: Uint8Array, side: SideName, platform: Platform): Generator<[type: string, body: Uint8Array]> {
  const view = viewOf(bytes);
  for (let at = SIGNATURE.length; at + 12 <= bytes.length;) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length) break;
    const type = String.fromCharCode(bytes[at + 4]!, bytes[at + 5]!, bytes[at + 6]!, bytes[at + 7]!);
    // Viewers forgive a bad checksum on text and other notes, which hold no pixels.
    const matters = !/^(tEXt|zTXt|iTXt|tIME|pHYs|eXIf|iCCP|gAMA|sRGB|cHRM)$/.test(type);
    if (matters && platform.crc32 && platform.crc32(bytes.subarray(at + 4, end)) !== view.getUint32(end)) {
      throw damaged(side, 'a checksum does not match');
    }
    if (type === 'IEND') return;
    yield [type, bytes.subarray(at + 8, end)];
    at = end + 4;
  }
  throw damaged(side, `it is cut short after ${bytes.length} bytes`);
}

function readHeader(body: Uint8Array, side: SideName): PngFile {
  if (body.length !== 13) throw damaged(side, 'its header is not valid');
  const size = { width: viewOf(body).getUint32(0), height: viewOf(body).getUint32(4) };
  const [depth = 0, colourType = 0, compression, filtering, interlace = 0] = body.subarray(8);
  const layout = LAYOUTS[colourType];
  if (!layout?.depths.includes(depth) || areaOf(size) === 0 || compression || filtering || interlace > 1) {
    throw damaged(side, 'its header is not valid');
  }
  checkSize(size, side);
  const format = { depth, colourType, channels: layout.channels, interlaced: interlace === 1 };
  return { side, ...size, ...format, palette: undefined, transparency: undefined, data: [] };
}

/** Refuses an image that is too large, before anything is allocated for it. */
export function checkSize(size: Size, side: SideName, maxPixels = MAX_PIXELS): void {
  if (areaOf(size) > maxPixels || Math.max(size.width, size.height) > MAX_SIDE) {
    const limits = `${maxPixels / 1e6} megapixels, and ${MAX_SIDE} pixels a side`;
    throw new PngError(side, `The image is ${size.width}x${size.height}; the limit is ${limits}. Compare it in parts.`);
  }
}
