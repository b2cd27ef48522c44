import { bottomOf, type Box, overlaps, rightOf } from './boxes.ts';
import { CELL, HASH_BASE, mix } from './cells.ts';
import type { SideName } from './geometry.ts';
import type { Raster, RasterPair } from './raster.ts';

const CELL_FACTOR = Array.from({ length: CELL }).reduce<number>((power) => Math.imul(power, HASH_BASE), 1);

const SIDES = ['base', 'head'] as const;

/**
 * A hash of the pixels in a change's boxes, the same wherever they lie and whatever the ignored areas show. Such an area
 * may be wider in the next run, as a clock is. So the flat ground beside it counts by its colour and not by its length,
 * and so does the ground at an edge of the box that moves with it.
 */
export function fingerprintOf(
  pair: RasterPair,
  boxes: Record<SideName, Box | null>,
  ignore: Record<SideName, readonly Box[]>,
): string {
  const holesIn = (side: SideName, box = boxes[side]): Box[] =>
    box ? ignore[side].filter((hole) => overlaps(hole, { ...box, x: box.x - 1, width: box.width + 2 })) : [];
  const holesOn = { base: holesIn('base'), head: holesIn('head') };
  const reaches = (test: (hole: Box, box: Box) => boolean): boolean =>
    SIDES.some((side) => holesOn[side].some((hole) => test(hole, boxes[side]!)));
  const isLeftLoose = reaches((hole, box) => hole.x <= box.x);
  const isRightLoose = reaches((hole, box) => rightOf(hole) >= rightOf(box));

  const halves = Int32Array.of(1, 2);
  for (const side of SIDES) {
    const box = boxes[side];
    stir(halves, box && !isLeftLoose && !isRightLoose ? box.width : 0);
    if (!box) continue;
    const holes = holesOn[side].sort((a, b) => a.x - b.x);
    for (let y = box.y; y < bottomOf(box); y++) {
      const add = (run: Run, mayBeMissing: boolean): void => {
        const hash = run.left < run.right ? hashRun(pair[side], y, run) : null;
        if (hash && !(mayBeMissing && hash.isFlat)) stir(halves, hash.value);
      };
      let [left, isAfterHole] = [box.x, false];
      for (const hole of holes) {
        if (y < hole.y || y >= bottomOf(hole)) continue;
        add(
          { left, right: hole.x, trimsLeft: isAfterHole || isLeftLoose, trimsRight: true },
          !isAfterHole && isLeftLoose,
        );
        [left, isAfterHole] = [Math.max(left, rightOf(hole)), true];
      }
      const last = { left, right: rightOf(box), trimsLeft: isAfterHole || isLeftLoose, trimsRight: isRightLoose };
      add(last, isAfterHole && isRightLoose);
    }
  }
  return Array.from(halves, (half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A part of a row. At an end that it trims, pixels of one colour count as one pixel. */
interface Run {
  left: number;
  right: number;
  trimsLeft: boolean;
  trimsRight: boolean;
}

function hashRun(
  raster: Raster,
  y: number,
  { left, right, trimsLeft, trimsRight }: Run,
): { value: number; isFlat: boolean } {
  const pixelAt = (x: number): number => raster.cells.pixel(raster.id(y, x >> 5), x % CELL);
  if (trimsLeft) while (left + 1 < right && pixelAt(left + 1) === pixelAt(left)) left++;
  if (trimsRight) while (left + 1 < right && pixelAt(right - 2) === pixelAt(right - 1)) right--;
  return { value: hashRow(raster, y, left, right), isFlat: left + 1 === right };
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
