import type { RasterPair } from '../raster.ts';
import { type Anchor, findAnchors } from './anchors.ts';
import { findShifts, moveGaps, type Shift } from './shifts.ts';
import { findSidebars, type Sidebar } from './sidebars.ts';

/** One way to line a pair up. */
export interface Alignment {
  /** Top to bottom. Between two of them lie rows that only one side has. */
  shifts: Shift[];
  sidebars: Sidebar[];
  overBackdrop: boolean;
}

/** Position for position: the sides meet at the top left. */
export function inPlace({ base, head }: RasterPair): Alignment {
  const shifts = [
    { top: 0, bottom: Math.min(base.height, head.height), offset: 0, jitter: 0 },
    { top: head.height, bottom: head.height, offset: head.height - base.height, jitter: 0 },
  ];
  return { shifts, sidebars: [], overBackdrop: false };
}

const isInPlace = ({ baseY, headY }: Anchor): boolean => baseY === headY;

/** Undefined when nothing moved. */
export function align(pair: RasterPair): Alignment | undefined {
  const anchoring = findAnchors(pair);
  if (anchoring.anchors.every(isInPlace) && pair.base.height === pair.head.height) return undefined;
  const shifts = findShifts(pair, anchoring);
  if (shifts.every(({ top, bottom, offset }) => offset === 0 || top === bottom)) return undefined;
  const { overBackdrop } = anchoring;
  const sidebars = findSidebars(pair, shifts);
  return {
    shifts,
    sidebars: moveGaps(pair, shifts, sidebars, overBackdrop) ? findSidebars(pair, shifts) : sidebars,
    overBackdrop,
  };
}
