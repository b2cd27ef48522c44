import * as z from 'zod';
import { ENGINES } from './engines.ts';

/** The conditions that a page is shown under. */
export const variantSchema = z.object({
  viewport: z.object({
    width: z.int().min(1).max(10_000),
    height: z.int().min(1).max(10_000),
    /** Device pixels per CSS pixel. */
    scale: z.number().positive().max(8),
    isMobile: z.boolean(),
    hasTouch: z.boolean(),
    /** Null leaves the browser's own. */
    userAgent: z.string().nullable(),
  }),
  colorScheme: z.enum(['light', 'dark', 'no-preference']),
  locale: z.string(),
  /** Version 1.0 knew only Chromium, and did not write it. */
  engine: z.enum(ENGINES).default('chromium'),
  /** What the user chose with a flag or for the route. Microlink is sent nothing else. */
  chosen: z.object({
    viewport: z.boolean(),
    colorScheme: z.boolean(),
    locale: z.boolean(),
    engine: z.boolean().default(false),
  }),
});
