import type { Box, SideName } from '@difftool/diff';
import * as z from 'zod';
import { DEFAULTS } from '../model/defaults.ts';
import { DEFECT_KINDS } from '../model/defects.ts';
import { integer, ratio, readWith } from '../util/values.ts';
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
const pixelFields = {
  threshold: ratio.optional(),
  pixelThreshold: ratio.prefault(DEFAULTS.pixelThreshold),
  align: flag.default(true),
};

export const imageFields = { ...pixelFields, ignore: ignore.prefault([]) };

export const compareFields = { ...imageFields, warningThreshold: ratio.optional(), review: flag.default(false) };

const isLocator = (value: unknown): boolean => typeof value === 'object' && value !== null && 'evaluateAll' in value;

const targets = readWith(z.unknown(), 'Write a list of locators or CSS selectors.', (given) => {
  const list = [given].flat();
  return list.every((each) => typeof each === 'string' || isLocator(each)) ? list : undefined;
}).prefault([]);

export const pageFields = {
  ...pixelFields,
  mask: targets,
  hide: targets,
  allow: z.array(z.enum(DEFECT_KINDS, `The kinds are ${DEFECT_KINDS.join(', ')}.`), 'Write a list.').default([]),
  fullPage: flag.default(true),
  scale: z.enum(['css', 'device'], "Write 'css' or 'device'.").default('css'),
  timeout: integer(0, 2 ** 30).optional(),
};
