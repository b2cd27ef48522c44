// pixelmatch lays a translucent pixel over one of eight backdrops, picked by the pixel's index in the image. A crop changes
// the index, so such a pixel is judged alone, at a small index that has the same backdrop as its real one.
import { Scratch } from './cell-difference.ts';

const LENGTH = 16;

const backdropAt = (index: number): number => Math.imul(index, 0x9e3779b1) >>> 29;

const INDEXES = Array.from({ length: LENGTH }, (_, index) => backdropAt(index));
const probe = new Scratch(LENGTH);

/** Returns a test of whether two pixels at an index of the whole image differ by more than the threshold. */
export function translucentJudge(threshold: number): (base: number, head: number, index: number) => boolean {
  const latest: ({ base: number; head: number; differs: boolean } | undefined)[] = [];
  return (base, head, index) => {
    const backdrop = backdropAt(index);
    const known = latest[backdrop];
    if (known?.base === base && known.head === head) return known.differs;
    const at = INDEXES.indexOf(backdrop);
    probe.base.fill(0)[at] = base;
    probe.head.fill(0)[at] = head;
    const differs = probe.match(LENGTH, 1, threshold, true);
    latest[backdrop] = { base, head, differs };
    return differs;
  };
}
