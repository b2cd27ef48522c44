import { crc32, createInflate } from 'node:zlib';
import type { Platform } from '../png/platform.ts';
import { free } from './free.ts';

/** Each piece costs a trip to zlib's thread, and a larger one leaves the processor's cache before it is decoded. */
const PIECE_BYTES = 1 << 20;

async function* inflate(parts: Uint8Array[]): AsyncGenerator<Uint8Array> {
  const pieces: AsyncIterable<Buffer<ArrayBuffer>> = createInflate({ chunkSize: PIECE_BYTES }).end(
    Buffer.concat(parts),
  );
  for await (const piece of pieces) {
    yield piece;
    // Pieces may share a buffer, which zlib is done with once it is full. A small one may be Node's own pool.
    const end = piece.byteOffset + piece.length;
    if (end >= PIECE_BYTES && end === piece.buffer.byteLength) free(piece);
  }
}

export const nodePlatform: Platform = {
  inflate,
  equal: (a, aStart, b, bStart, length) =>
    Buffer.prototype.compare.call(a, b, bStart, bStart + length, aStart, aStart + length) === 0,
  crc32,
};
