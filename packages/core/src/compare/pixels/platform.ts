import { on } from 'node:events';
import { crc32, createInflate } from 'node:zlib';
import type { Platform } from '@difftool/diff';

const PIECE_BYTES = 1 << 20;

export const nodePlatform: Platform = {
  async *inflate(parts) {
    const stream = createInflate({ chunkSize: PIECE_BYTES });
    // Listening, unlike iterating, lets zlib's thread work on the next piece while this one is decoded.
    const pieces = on(stream, 'data', { close: ['end'], highWaterMark: 2 });
    stream.end(Buffer.concat(parts));
    try {
      for await (const [piece] of pieces) yield piece as Buffer;
    } finally {
      stream.destroy();
    }
  },
  equal: (a, aStart, b, bStart, length) =>
    Buffer.compare(a.subarray(aStart, aStart + length), b.subarray(bStart, bStart + length)) === 0,
  crc32,
};
