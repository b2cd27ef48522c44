// A plain PNG writer for every colour type, depth, filter and interlacing, to feed readers with.
import { crc32, deflateSync } from 'node:zlib';

export interface PngSpec {
  width: number;
  height: number;
  colourType: 0 | 2 | 3 | 4 | 6;
  depth?: number;
  interlaced?: boolean;
  /** Used in turn, row after row. Default: none. */
  filters?: number[];
  palette?: number[];
  transparency?: number[];
  sample: (x: number, y: number, channel: number) => number;
}

const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INTERLACING = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

export function pngChunk(type: string, body: Uint8Array | number[] = []): Buffer {
  const chunk = Buffer.concat([Buffer.from(`size${type}`), Buffer.from(body), Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A PNG whose header comes from `spec` and whose filtered rows are given, right or wrong. */
export function pngOfRows(spec: Omit<PngSpec, 'sample'>, rows: Uint8Array): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, spec.depth ?? 8, spec.colourType, 0, 0, spec.interlaced ? 1 : 0]);
  header.writeUInt32BE(spec.width);
  header.writeUInt32BE(spec.height, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    ...(spec.palette ? [pngChunk('PLTE', spec.palette)] : []),
    ...(spec.transparency ? [pngChunk('tRNS', spec.transparency)] : []),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND'),
  ]);
}

export function writePng(spec: PngSpec): Buffer {
  const { depth = 8, filters = [0] } = spec;
  const bytesPerPixel = Math.ceil((CHANNELS[spec.colourType] * depth) / 8);
  const lines: Uint8Array[] = [];
  for (const pass of spec.interlaced ? '1234567' : '0') {
    let above: Uint8Array = new Uint8Array(0);
    for (let y = 0; y < spec.height; y++) {
      const xs = [...Array(spec.width).keys()].filter((x) => pass === '0' || INTERLACING[y % 8]![x % 8] === pass);
      if (xs.length === 0) continue;
      const row = packRow(spec, xs, y);
      lines.push(filterRow(filters[lines.length % filters.length]!, row, above, bytesPerPixel));
      above = row;
    }
  }
  return pngOfRows(spec, Buffer.concat(lines));
}

function packRow({ colourType, depth = 8, sample }: PngSpec, xs: number[], y: number): Uint8Array {
  const channels = CHANNELS[colourType];
  const row = Buffer.alloc(Math.ceil((xs.length * channels * depth) / 8));
  for (let index = 0; index < xs.length * channels; index++) {
    const value = sample(xs[Math.floor(index / channels)]!, y, index % channels);
    if (depth === 16) row.writeUInt16BE(value, 2 * index);
    else row[(index * depth) >> 3]! |= value << (8 - depth - ((index * depth) % 8));
  }
  return row;
}

function filterRow(filter: number, row: Uint8Array, above: Uint8Array, bytesPerPixel: number): Uint8Array {
  const line = new Uint8Array(1 + row.length).fill(filter);
  row.forEach((byte, at) => {
    const [left, up, upLeft] = [row[at - bytesPerPixel] ?? 0, above[at] ?? 0, above[at - bytesPerPixel] ?? 0];
    const away = (value: number): number => Math.abs(left + up - upLeft - value);
    const nearest = [left, up, upLeft].reduce((best, value) => (away(value) < away(best) ? value : best));
    line[1 + at] = byte - [0, left, up, (left + up) >> 1, nearest][filter]!;
  });
  return line;
}
