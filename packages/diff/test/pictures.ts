import { createHash } from 'node:crypto';
import { nodePlatform } from '../src/node/platform.ts';
import { encodePng } from '../src/node/encode.ts';
import { compare, Filter, readPair } from '../src/index.ts';

export const SEED = { seed: 20270102 };

/** Whole numbers below a limit, the same for the same seed. */
export function randomFrom(seed) {
  let state = createHash('sha1').update(String(seed)).digest().readInt32LE() | 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

export class Picture {
  constructor(width, height, colour = [255, 255, 255]) {
    this.width = width;
    this.height = height;
    this.data = new Uint8Array(4 * width * height);
    this.fill(0, 0, width, height, colour);
  }

  fill(left, top, width, height, [red, green, blue, alpha = 255]) {
    const pixels = new Int32Array(this.data.buffer);
    for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
      const [from, to] = [Math.max(0, left), Math.min(this.width, left + width)];
      pixels.fill(red | (green << 8) | (blue << 16) | (alpha << 24), y * this.width + from, y * this.width + to);
    }
    return this;
  }

  /** Twelve rows of strokes that pass for a line of text. */
  write(left, top, width, seed, colour = [20, 20, 20]) {
    const random = randomFrom(seed);
    for (let x = left; x + 8 <= left + width; x += 8) {
      for (let stroke = 0; stroke < 3; stroke++) {
        const y = random(10);
        this.fill(x + random(4), top + y, 1 + random(4), 1 + random(12 - y), colour);
      }
    }
    return this;
  }

  /** A copy with `removed` rows taken out at `y`, and another picture's rows put in. */
  spliced(y, removed, inserted = new Picture(this.width, 0)) {
    const copy = new Picture(this.width, this.height - removed + inserted.height);
    const row = 4 * this.width;
    copy.data.set(
      Buffer.concat([this.data.subarray(0, y * row), inserted.data, this.data.subarray((y + removed) * row)]),
    );
    return copy;
  }

  copy() {
    return this.spliced(0, 0);
  }

  png() {
    const { width, height, data } = this;
    const rows = Buffer.alloc(height * (1 + 4 * width), Filter.none);
    for (let y = 0; y < height; y++)
      rows.set(data.subarray(4 * y * width, 4 * (y + 1) * width), y * (1 + 4 * width) + 1);
    return encodePng({ width, height, depth: 8, colourType: 6 }, [rows]);
  }
}

/** A line of text every 20 rows. */
export function textPage(width, height, seed = 'page') {
  const page = new Picture(width, height);
  for (let y = 4; y + 12 <= height; y += 20) page.write(16, y, width - 32, `${seed} ${y}`);
  return page;
}

export const DEFAULTS = { pixelThreshold: 0.1, align: true };

export const comparePictures = async (base, head, options = {}) =>
  compare(await readPair(await base.png(), await head.png(), nodePlatform), { ...DEFAULTS, ...options });

export const outline = ({ changes }) => changes.map(({ kind, base, head }) => ({ kind, ...(head ?? base) }));
