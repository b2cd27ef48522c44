import type { Box, SideName } from '@difftool/diff';
import * as z from 'zod';
import { DEFAULTS } from '../model/defaults.ts';
import { ratio, readWith } from '../util/values.ts';
import { flag } from './call-options.ts';

const box = z.object({ x: z.number(), y: z.number(), width: z.number().min(0), height: z.number().min(0) });
const boxes = z.array(box);
const onBothSides = boxes.transform((both) => ({ base: both, head: both }));
const areas = z.union([onBothSides, z.strictObject({ base: boxes.default([]), head: boxes.default([]) })]);

const ignore = readWith(
  z.unknown(),
  'Write a list of { x, y, width, height } in pixels, or { base: [...], head: [...] }.',
  (given): Record<SideName, Box[]> | undefined => areas.safeParse(given).data,
);

/** How pixels are judged, for `compare` and the matchers alike. */
export const pixelFields = {
  threshold: ratio.optional(),
  pixelThreshold: ratio.prefault(DEFAULTS.pixelThreshold),
  align: flag.default(true),
};

export const imageFields = { ...pixelFields, ignore: ignore.prefault([]) };

export const compareFields = { ...imageFields, warningThreshold: ratio.optional(), review: flag.default(false) };
