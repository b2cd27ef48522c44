import * as z from 'zod';
import { parseJson } from '../util/json.ts';
import { integer, oneOf, readWith, reshaped, text } from '../util/values.ts';

const ACCEPTED_DURATION = 'Write milliseconds such as 3000, or text such as "3s".';

const milliseconds = readWith(z.union([z.number(), z.string()], ACCEPTED_DURATION), ACCEPTED_DURATION, (value) => {
  const match = /^(\d+(?:\.\d+)?) ?(ms|s)?$/.exec(String(value).trim());
  return match ? Number(match[1]) * (match[2] === 's' ? 1000 : 1) : undefined;
});

const oneOrMany = z.union([z.string(), z.array(z.string())], 'Write text, or a list of texts.');

/** The Microlink options that the local browser honours too. */
export const sharedMqlFields = {
  viewport: z
    .looseObject({
      width: integer(1, 10_000).optional(),
      height: integer(1, 10_000).optional(),
      deviceScaleFactor: z.coerce.number<number | string>().positive().max(4).optional(),
      isMobile: z.boolean().optional(),
      hasTouch: z.boolean().optional(),
      isLandscape: z.boolean().optional(),
    })
    .optional(),
  device: text.optional(),
  colorScheme: oneOf('light', 'dark', 'no-preference').optional(),
  mediaType: oneOf('screen', 'print').optional(),
  styles: oneOrMany.optional(),
  scripts: oneOrMany.optional(),
  waitForSelector: text.optional(),
  waitForTimeout: milliseconds.optional(),
  click: oneOrMany.optional(),
  headers: z.record(z.string(), z.coerce.string<string | number | boolean>()).optional(),
};

const mqlObject = z.looseObject(
  {
    ...sharedMqlFields,
    apiKey: text.optional(),
    endpoint: z.url('Write an address such as https://pro.microlink.io.').optional(),
    screenshotAttempts: integer(1, 10).optional(),
  },
  'Write a JSON object, such as {"colorScheme": "dark"}.',
);

export type Mql = z.output<typeof mqlObject>;

function readMql(value: unknown): unknown {
  const parsed = typeof value === 'string' ? parseJson(value.trim() || '{}') : value;
  if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed)) return parsed;
  // Microlink's client drops nulls, so workflows use them to mean "not set".
  return Object.fromEntries(Object.entries(parsed).filter(([, entry]) => entry !== null));
}

export const mql = reshaped<Mql, string | z.input<typeof mqlObject>>(readMql, mqlObject);

/** Settings of the client. They never enter a request's query, and the browser can do without them. */
export const CLIENT_SETTINGS = ['apiKey', 'endpoint', 'screenshotAttempts'];
