import { setImmediate } from 'node:timers/promises';
import { constants, crc32, createInflate, type Inflate } from 'node:zlib';
import type { Platform } from '@difftool/diff';

/** Small enough to stay in the processor's cache until it is decoded. */
const PIECE_BYTES = 1 << 19;

/**
 * Node's streams allocate anew for every piece, and collecting those costs as much as inflating. The handle under
 * the stream fills a buffer of the caller's. It is undocumented, but pngjs has long relied on it.
 */
interface InflateInternals {
  _handle: { writeSync(flush: number, ...inputThenOutput: [Buffer, number, number, Buffer, number, number]): void };
  /** The room left in the output, and the input left unread. */
  _writeState: Uint32Array;
}

export const nodePlatform: Platform = {
  async *inflate(parts) {
    const stream = createInflate() as Inflate & InflateInternals;
    // The error is read from `errored` instead.
    stream.on('error', () => {});
    const input = Buffer.concat(parts);
    const output = Buffer.allocUnsafeSlow(PIECE_BYTES);
    try {
      for (let room = 0, unread = input.length; room === 0;) {
        stream._handle.writeSync(constants.Z_FINISH, input, input.length - unread, unread, output, 0, PIECE_BYTES);
        if (stream.errored) throw stream.errored;
        [room = 0, unread = 0] = stream._writeState;
        yield output.subarray(0, PIECE_BYTES - room);
        // Meanwhile other pairs are read from disk and handed to the workers.
        await setImmediate();
      }
    } finally {
      stream.destroy();
    }
  },
  equal: (a, aStart, b, bStart, length) =>
    Buffer.prototype.compare.call(a, b, bStart, bStart + length, aStart, aStart + length) === 0,
  crc32,
};
