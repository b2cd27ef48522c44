import type { Snapshot } from '@difftool/injected';
import * as z from 'zod';
import { coveredArea } from './covered.ts';
import { box } from './summary.ts';

/** What a page's scrollers hold, as a picture of its own with one under the other. Boxes are in its pixels. */
export const scrolledLayout = z.object({
  parts: z.array(z.object({ selector: z.string(), key: z.string(), box, inSight: box.nullable() })),
  covered: z.array(coveredArea),
});

export interface ScrolledContent extends z.infer<typeof scrolledLayout> {
  png: Uint8Array;
  snapshot: Snapshot | null;
}
