import type { Box, Size } from '@difftool/core';
import type { Point } from './settings.ts';

/** Both as `.close-up` in compare.css has them: the room between the frames, and the height of a frame's label. */
const [GAP, LABEL_HEIGHT] = [8, 18];
/** In pixels of the page: how much of its surroundings a change is shown with. */
const CONTEXT = 12;
const [MIN_FRAME_HEIGHT, LINE_HEIGHT] = [56, 24];
/** Against the size at which a visitor sees the page. Text of 14 px is still 11 px at the smallest. */
const [SMALLEST, LARGEST] = [0.8, 2];

export interface CloseUpPlan {
  isStacked: boolean;
  /** The size of each of the two frames. */
  frame: Size;
  /** CSS pixels for each pixel of the pictures. */
  scale: number;
  /** The part of the sheet that the frames show. They scroll over it when it is larger than they are. */
  area: Box;
}

interface CloseUpInputs {
  box: Box;
  sheet: Size;
  /** The most that both frames may take together. */
  room: Size;
  /** The pictures' pixels for each CSS pixel of the page. */
  density: number;
}

/** Lays out before and after so that as much of the change shows as can, and never smaller than can be read. */
export function planCloseUp(inputs: CloseUpInputs): CloseUpPlan {
  const { box } = inputs;
  const shareSeen = ({ frame, scale }: CloseUpPlan): number =>
    Math.min(1, frame.width / scale / box.width) ** 2 * Math.min(1, frame.height / scale / box.height);
  const [beside, stacked] = [arranged(inputs, false), arranged(inputs, true)];
  const isLarger = stacked.scale > beside.scale && beside.scale * inputs.density < 1;
  return shareSeen(stacked) > shareSeen(beside) || (shareSeen(stacked) === shareSeen(beside) && isLarger)
    ? stacked
    : beside;
}

function arranged({ box, sheet, room, density }: CloseUpInputs, isStacked: boolean): CloseUpPlan {
  const most = isStacked
    ? { width: room.width, height: (room.height - GAP) / 2 - LABEL_HEIGHT }
    : { width: (room.width - GAP) / 2, height: room.height - LABEL_HEIGHT };
  const wanted = {
    width: Math.min(sheet.width, box.width + 2 * CONTEXT * density),
    height: Math.min(sheet.height, box.height + 2 * CONTEXT * density),
  };
  const [toFitWidth, toFitHeight] = [(most.width / wanted.width) * density, (most.height / wanted.height) * density];
  // A little shrinking is worth it to spare scrolling sideways, and for nothing else.
  const least = toFitWidth >= SMALLEST ? Math.min(1, toFitWidth) : 1;
  const scale = Math.max(least, Math.min(toFitWidth, toFitHeight, LARGEST)) / density;
  const frame = {
    width: Math.min(most.width, sheet.width * scale),
    height: Math.min(most.height, sheet.height * scale, Math.max(MIN_FRAME_HEIGHT, wanted.height * scale)),
  };
  const [width, height] = [Math.max(wanted.width, frame.width / scale), Math.max(wanted.height, frame.height / scale)];
  const x = Math.max(0, Math.min(box.x + (box.width - width) / 2, sheet.width - width));
  const y = Math.max(0, Math.min(box.y + (box.height - height) / 2, sheet.height - height));
  return { isStacked, frame, scale, area: { x: Math.floor(x), y: Math.floor(y), width, height } };
}

/** Where the frames are scrolled to at first: to the change's detail if that lies out of view, and else to its start. */
export function firstView({ frame, scale, area }: CloseUpPlan, box: Box, detail: Box | undefined): Point {
  if (!detail) return { x: 0, y: 0 };
  const along = (start: number, length: number, room: number): number =>
    (start + length) * scale <= room ? 0 : start * scale - Math.max(GAP, (room - length * scale) / 2);
  return {
    x: along(box.x - area.x + detail.x, detail.width, frame.width),
    y: along(box.y - area.y + detail.y, Math.min(detail.height, LINE_HEIGHT / scale), frame.height),
  };
}
