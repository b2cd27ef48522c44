/** Pixels in a cell. With 32, a set of a cell's pixels is one integer. */
export const CELL = 32;

/** The base of a cell's polynomial hash, which lets the hashes of neighbouring cells be joined. */
export const HASH_BASE = 0x01000193 | 0;

const BASE_2 = Math.imul(HASH_BASE, HASH_BASE);
const BASE_3 = Math.imul(BASE_2, HASH_BASE);
const BASE_4 = Math.imul(BASE_3, HASH_BASE);

const PAGE_BITS = 12;
const PAGE_CELLS = 1 << PAGE_BITS;

export const columnsFor = (width: number): number => Math.ceil(width / CELL);

/** Where a cell's pixels start in its page. */
export const startOf = (id: number): number => (id & (PAGE_CELLS - 1)) * CELL;

export const isOpaque = (pixel: number): boolean => pixel >> 24 === -1;

/** Of two pixels, channel by channel, rounded down. */
export const averageOf = (a: number, b: number): number => ((a & b) + (((a ^ b) >>> 1) & 0x7f7f7f7f)) | 0;

/** Stirs a value into a running hash. */
export function mix(hash: number, value: number): number {
  const stirred = Math.imul(hash ^ value, 0x9e3779b1);
  return stirred ^ (stirred >>> 15);
}

/**
 * Every distinct run of 32 pixels in a pair of images, stored once. A page is mostly repeats, so it shrinks about tenfold,
 * and two cells are equal exactly when their ids are. Pixels are RGBA bytes read as little-endian integers; id 0 is all zeros.
 */
export class CellStore {
  size = 0;
  /** Whether any pixel of either image is not opaque. */
  hasTranslucent = false;
  /** Fill this, then call `add`. */
  readonly draft = new Int32Array(CELL);
  private readonly pages: Int32Array[] = [];
  private hashes = new Int32Array(PAGE_CELLS);
  /** An open-addressed table of ids plus one, at most half full. */
  private slots = new Int32Array(2 * PAGE_CELLS);

  constructor() {
    this.add();
  }

  pageOf(id: number): Int32Array {
    return this.pages[id >>> PAGE_BITS]!;
  }

  pixel(id: number, x: number): number {
    return this.pageOf(id)[startOf(id) + x]!;
  }

  /** Whether two cells end in the same pixel. */
  endAlike(a: number, b: number): boolean {
    return a === b || this.pixel(a, CELL - 1) === this.pixel(b, CELL - 1);
  }

  hashOf(id: number): number {
    return this.hashes[id]!;
  }

  /** The id of the cell in `draft`. */
  add(): number {
    const { draft, slots, hashes } = this;
    let hash = 0;
    // Four pixels a step, so that the multiplications need not wait for each other.
    for (let x = 0; x < CELL; x += 4) {
      const first = (Math.imul(draft[x]!, BASE_3) + Math.imul(draft[x + 1]!, BASE_2)) | 0;
      const second = (Math.imul(draft[x + 2]!, HASH_BASE) + draft[x + 3]!) | 0;
      hash = (Math.imul(hash, BASE_4) + first + second) | 0;
    }
    const last = slots.length - 1;
    let slot = slotFor(hash) & last;
    for (let id = slots[slot]! - 1; id >= 0; id = slots[slot]! - 1) {
      if (hashes[id] === hash && this.isDraft(id)) return id;
      slot = (slot + 1) & last;
    }
    const id = this.size++;
    if (startOf(id) === 0) this.pages.push(new Int32Array(PAGE_CELLS * CELL));
    this.pageOf(id).set(draft, startOf(id));
    hashes[id] = hash;
    slots[slot] = id + 1;
    if (this.size === hashes.length) this.grow();
    return id;
  }

  /** As `add`, for `count` pixels that may not be opaque. */
  addWithAlpha(count: number): number {
    let all = -1;
    for (let x = 0; x < count; x++) all &= this.draft[x]!;
    if (!isOpaque(all)) this.hasTranslucent = true;
    return this.add();
  }

  private isDraft(id: number): boolean {
    const { draft } = this;
    const page = this.pageOf(id);
    const start = startOf(id);
    for (let x = 0; x < CELL; x++) if (page[start + x] !== draft[x]) return false;
    return true;
  }

  private grow(): void {
    const hashes = new Int32Array(4 * this.size);
    hashes.set(this.hashes);
    const slots = new Int32Array(2 * hashes.length);
    const last = slots.length - 1;
    for (let id = 0; id < this.size; id++) {
      let slot = slotFor(hashes[id]!) & last;
      while (slots[slot] !== 0) slot = (slot + 1) & last;
      slots[slot] = id + 1;
    }
    this.hashes = hashes;
    this.slots = slots;
  }
}

const slotFor = (hash: number): number => mix(hash >>> 16, hash);
