import { damaged } from './error.ts';
import { type PngFile, viewOf } from './file.ts';
import type { Platform } from './platform.ts';

export const Filter = { none: 0, sub: 1, up: 2, average: 3, paeth: 4 } as const;

const NOTHING: Uint8Array = new Uint8Array(0);

/**
 * A PNG's filtered rows, inflated as they are read. Step with `if (!lines.take(n)) await lines.gather(n)`, which waits
 * once for each inflated piece and not once for each row.
 */
export class Scanlines {
  /** The current row is in `bytes` from `start`, where its filter byte is. */
  bytes = NOTHING;
  view = viewOf(NOTHING);
  start = 0;
  private piece = NOTHING;
  private pieceView = this.view;
  private used = 0;
  private readonly file: PngFile;
  private readonly platform: Platform;
  private readonly pieces: AsyncIterator<Uint8Array>;

  constructor(file: PngFile, platform: Platform) {
    this.file = file;
    this.platform = platform;
    this.pieces = platform.inflate(file.data)[Symbol.asyncIterator]();
  }

  get filter(): number {
    const filter = this.bytes[this.start]!;
    if (filter > Filter.paeth) throw damaged(this.file.side, 'a row has an unknown filter');
    return filter;
  }

  /** Whether the row's `length` bytes are all zero, where the platform can tell that quickly. */
  isBlank(length: number): boolean {
    const { bytes, start } = this;
    return bytes[start + 1] === 0 && this.platform.equal?.(bytes, start + 1, bytes, start + 2, length - 1) === true;
  }

  take(length: number): boolean {
    if (this.used + length > this.piece.length) return false;
    this.bytes = this.piece;
    this.view = this.pieceView;
    this.start = this.used;
    this.used += length;
    return true;
  }

  async gather(length: number): Promise<void> {
    const line = new Uint8Array(length);
    let filled = 0;
    for await (const part of this.pass(length)) {
      line.set(part, filled);
      filled += part.length;
    }
    this.bytes = line;
    this.view = viewOf(line);
    this.start = 0;
  }

  /** The next `length` bytes, in the pieces in which they were inflated. */
  async *pass(length: number): AsyncGenerator<Uint8Array> {
    while (length > 0) {
      if (!(await this.hasMore())) throw damaged(this.file.side, 'its rows end early');
      const part = this.piece.subarray(this.used, this.used + length);
      this.used += part.length;
      length -= part.length;
      yield part;
    }
  }

  /** Call after the last row: it lets the inflater verify its checksum. */
  async finish(): Promise<void> {
    if (await this.hasMore()) throw damaged(this.file.side, 'it holds more data than its size allows');
  }

  async close(): Promise<void> {
    await this.pieces.return?.();
  }

  private async hasMore(): Promise<boolean> {
    while (this.used === this.piece.length) {
      const next = await this.pieces.next().catch((cause: unknown) => {
        throw damaged(this.file.side, 'its compressed data cannot be read', { cause });
      });
      if (next.done) return false;
      // One class of array keeps the decoders' compiled code from being thrown away.
      this.piece = new Uint8Array(next.value.buffer, next.value.byteOffset, next.value.length);
      this.pieceView = viewOf(this.piece);
      this.used = 0;
    }
    return true;
  }
}

/** The Paeth filter's guess at a byte from its neighbours. */
export function paeth(left: number, up: number, upLeft: number): number {
  const toLeft = Math.abs(up - upLeft);
  const toUp = Math.abs(left - upLeft);
  const toUpLeft = Math.abs(left + up - 2 * upLeft);
  if (toLeft <= toUp && toLeft <= toUpLeft) return left;
  return toUp <= toUpLeft ? up : upLeft;
}
