// A load as it is remembered: what the page asked for, what it was answered, and what came of that.
import * as z from 'zod';
import { coveredArea } from './covered.ts';
import { pageRequestSchema } from './page-inputs.ts';
import { visitSchema } from './visit.ts';

const answersSchema = z.object({
  origin: z.url(),
  /** Only a side on that origin can match it. */
  isBound: z.boolean(),
  /** In the order of their rounds. */
  requests: z.array(pageRequestSchema.extend({ digest: z.string(), hashes: z.array(z.string()) })),
  /** The hashes of files' names that the page shows. */
  shownHashes: z.array(z.string()),
});

export const loadRecordSchema = z.object({
  answers: answersSchema,
  /** The label of the side that was loaded. */
  side: z.string(),
  /** A digest of the browser and the fonts. */
  environment: z.string(),
  /** Where its clock started. Null when it never read the date. */
  now: z.number().nullable(),
  fewWords: z.string().nullable(),
  /** Another load looked the same. */
  isSteady: z.boolean(),
  page: visitSchema.omit({ redirectedTo: true }),
  covered: z.array(coveredArea),
  notes: z.array(z.string()),
  code: z.array(z.string()),
  scrolledHash: z.string().optional(),
});

export type Answers = z.infer<typeof answersSchema>;
export type LoadRecord = z.infer<typeof loadRecordSchema>;
