import { bottomOf, type Box, overlaps, rightOf } from './boxes.ts';
import { CELL, HASH_BASE, mix } from './cells.ts';
import type { SideName } from './geometry.ts';
import type { Raster, RasterPair } from './raster.ts';

const CELL_FACTOR = Array.from({ length: CELL }).reduce<number>((power) => Math.imul(power, HASH_BASE), 1);

/** A hash of the pixels in a change's boxes, the same wherever they lie and whatever the ignored areas show. */
export function fingerprintOf(
  pair: RasterPair,
  boxes: Record<SideName, Box | null>,
  ignore: Record<SideName, readonly Box[]>,
): string {
  const halves = Int32Array.of(1, 2);
  for (const side of ['base', 'head'] as const) {
    const box = boxes[side];
    stir(halves, box?.width ?? 0);
    if (!box) continue;
    const holes = ignore[side].filter((hole) => overlaps(hole, box)).sort((a, b) => a.x - b.x);
    for (let y = box.y; y < bottomOf(box); y++) {
      let left = box.x;
      for (const hole of holes) {
        if (y < hole.y || y >= bottomOf(hole)) continue;
        if (hole.x > left) stir(halves, hashRow(pair[side], y, left, hole.x));
        left = Math.max(left, rightOf(hole));
      }
      stir(halves, hashRow(pair[side], y, left, rightOf(box)));
    }
  }
  return Array.from(halves, (half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

function stir(halves: Int32Array, value: number): void {
  halves[0] = mix(halves[0]!, value);
  halves[1] = mix(halves[1]! + 1, mix(value, HASH_BASE));
}

/** The polynomial hash of a run of pixels. Whole cells bring theirs ready made. */
function hashRow(raster: Raster, y: number, left: number, right: number): number {
  const { cells } = raster;
  let hash = 0;
  for (let x = left; x < right;) {
    const id = raster.id(y, x >> 5);
    const isWhole = x % CELL === 0 && x + CELL <= right;
    if (isWhole) hash = (Math.imul(hash, CELL_FACTOR) + cells.hashOf(id)) | 0;
    else hash = (Math.imul(hash, HASH_BASE) + cells.pixel(id, x % CELL)) | 0;
    x += isWhole ? CELL : 1;
  }
  return hash;
}
