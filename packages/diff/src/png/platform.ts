/** What this package needs from Node or from a browser. */
export interface Platform {
  /** Inflates one zlib stream that comes in parts. A piece may be overwritten or freed once the next is asked for. */
  inflate(parts: Uint8Array[]): AsyncIterable<Uint8Array>;
  /** A native comparison of two byte ranges. With it, rows that both sides share are decoded once. */
  equal?(a: Uint8Array, aStart: number, b: Uint8Array, bStart: number, length: number): boolean;
  /** With it, every chunk's checksum is verified. */
  crc32?(bytes: Uint8Array): number;
}
