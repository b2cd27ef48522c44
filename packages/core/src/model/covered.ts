import * as z from 'zod';
import { box } from './summary.ts';

/** Something that was painted over (`mask`) or hidden (`overlay`), in an image's pixels. */
export const coveredArea = z.object({
  reason: z.enum(['mask', 'overlay']),
  selector: z.string(),
  box,
  /** Where other things lie in front of a mask. */
  holes: z.array(box).optional(),
});

export type CoveredArea = z.infer<typeof coveredArea>;
