import { pipeline } from 'node:stream/promises';
import { constants, crc32, createDeflate } from 'node:zlib';
import { SIGNATURE, type Size } from '../index.ts';

export interface PngFormat extends Size {
  depth: number;
  colourType: number;
  /** Colours as 0xRRGGBB. */
  palette?: readonly number[];
}

/** Writes a PNG from its filtered rows, which come in pieces of any size. */
export async function encodePng(
  format: PngFormat,
  rows: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<Uint8Array> {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(format.width, 0);
  header.writeUInt32BE(format.height, 4);
  header.set([format.depth, format.colourType], 8);
  const parts = [SIGNATURE, ...chunk('IHDR', header)];
  if (format.palette) {
    parts.push(...chunk('PLTE', Uint8Array.from(format.palette.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]))));
  }
  // Runs of one byte are all that a few flat colours offer, and the quickest thing to look for.
  const strategy = format.palette ? constants.Z_RLE : constants.Z_DEFAULT_STRATEGY;
  // Room for a few pieces lets the next be made while zlib's thread compresses the last.
  const options = { level: constants.Z_BEST_SPEED, strategy, chunkSize: 1 << 18, writableHighWaterMark: 1 << 23 };
  const deflate = createDeflate(options);
  await pipeline(rows, deflate, async (compressed: AsyncIterable<Buffer>) => {
    for await (const data of compressed) parts.push(...chunk('IDAT', data));
  });
  return Buffer.concat([...parts, ...chunk('IEND', Buffer.alloc(0))]);
}

function chunk(type: string, body: Uint8Array): Uint8Array[] {
  const start = Buffer.from(`size${type}`);
  start.writeUInt32BE(body.length);
  const end = Buffer.alloc(4);
  end.writeUInt32BE(body.length > 0 ? crc32(body, crc32(type)) : crc32(type));
  return [start, body, end];
}
