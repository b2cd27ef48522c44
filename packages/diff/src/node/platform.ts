import { crc32, createInflate } from 'node:zlib';
import type { Platform } from '../png/platform.ts';

/** Small enough to stay in the processor's cache until it is decoded. */
const PIECE_BYTES = 1 << 19;

export const nodePlatform: Platform = {
  inflate: (parts) => createInflate({ chunkSize: PIECE_BYTES }).end(Buffer.concat(parts)),
  equal: (a, aStart, b, bStart, length) =>
    Buffer.prototype.compare.call(a, b, bStart, bStart + length, aStart, aStart + length) === 0,
  crc32,
};
