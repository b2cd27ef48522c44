import * as z from 'zod';
import { decimal, text } from '../util/values.ts';
import { mock } from './mock.ts';

const step = z.union(
  [
    z.strictObject({ fill: text, value: z.string() }),
    z.strictObject({ click: text }),
    z.strictObject({ hover: text }),
    // A key such as `Enter` or `Control+K`, sent to what has the focus.
    z.strictObject({ press: text }),
    // Milliseconds, or a selector to wait for.
    z.strictObject({ wait: z.union([decimal(0, Infinity), text]) }),
  ],
  'A step is one of {"fill": SELECTOR, "value": TEXT}, {"click": SELECTOR}, {"hover": SELECTOR}, {"press": KEY} and {"wait": SELECTOR or MILLISECONDS}.',
);

export const steps = z.array(step, 'Write a list of steps, such as [{"click": "#go"}].');

export type Step = z.infer<typeof step>;

/** How a page is captured. */
export const pageSettings = z.object({
  path: z.string(),
  /** The HTTP status to expect. */
  status: z.number().nullable(),
  steps,
  /** The route's own, and then the run's. */
  mocks: z.array(mock).optional(),
  mask: z.array(z.string()),
  hide: z.array(z.string()),
  element: z.string().nullable(),
  story: z.boolean(),
  /** The page is meant to be empty, loading or a crash screen. */
  allowPlaceholder: z.boolean().optional(),
});

export type PageSettings = z.infer<typeof pageSettings>;

export const plainSettings = (path: string): PageSettings => ({
  path,
  status: null,
  steps: [],
  mask: [],
  hide: [],
  element: null,
  story: false,
});
