import { bottomOf, type Box, rightOf, union } from './boxes.ts';
import { CELL } from './cells.ts';
import { countBits, type PixelSet } from './count/pixel-set.ts';

export interface Region {
  box: Box;
  pixels: number;
}

/** Pixels this near each other are one region. They are also the size of a block, so where the blocks fall changes nothing. */
const REACH = { x: CELL, y: 16 };

/** Groups nearby pixels into boxes that fit them exactly. */
export function findRegions(set: PixelSet): Region[] {
  let regions = blocksOf(set);
  // A box that has grown may reach one that the sweep had left behind.
  for (let before = Infinity; regions.length < before; regions = sweep(regions)) before = regions.length;
  return regions;
}

function blocksOf(set: PixelSet): Region[] {
  const blocks: Region[] = [];
  for (let top = 0; top < set.height; top += REACH.y) {
    while (top < set.height && !set.hasRow(top)) top++;
    let previous: Region | undefined;
    for (let column = 0; column < set.columns; column++) {
      const block = blockAt(set, top, column);
      if (!block) continue;
      if (previous && areNear(previous.box, block.box)) absorb(previous, block);
      else blocks.push((previous = block));
    }
  }
  return blocks;
}

function blockAt(set: PixelSet, top: number, column: number): Region | undefined {
  let across = 0;
  let down = 0;
  let pixels = 0;
  for (let i = 0; i < REACH.y; i++) {
    const bits = set.get(top + i, column);
    if (bits === 0) continue;
    across |= bits;
    down |= 1 << i;
    pixels += countBits(bits);
  }
  if (pixels === 0) return undefined;
  const x = lowestBit(across);
  const y = lowestBit(down);
  const size = { width: 32 - Math.clz32(across) - x, height: 32 - Math.clz32(down) - y };
  return { box: { x: column * CELL + x, y: top + y, ...size }, pixels };
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

const areNear = (a: Box, b: Box): boolean =>
  Math.max(a.x - rightOf(b), b.x - rightOf(a)) < REACH.x && Math.max(a.y - bottomOf(b), b.y - bottomOf(a)) < REACH.y;

function absorb(region: Region, other: Region): void {
  region.box = union(region.box, other.box);
  region.pixels += other.pixels;
}

function sweep(regions: Region[]): Region[] {
  const done: Region[] = [];
  let open: Region[] = [];
  for (const region of regions.sort((a, b) => a.box.y - b.box.y)) {
    const top = region.box.y;
    const stillOpen = [region];
    for (const other of open) {
      if (areNear(region.box, other.box)) absorb(region, other);
      else (bottomOf(other.box) + REACH.y <= top ? done : stillOpen).push(other);
    }
    open = stillOpen;
  }
  return [...done, ...open];
}
