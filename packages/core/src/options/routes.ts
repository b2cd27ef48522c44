import * as z from 'zod';
import { parseJson } from './json.ts';
import { integer, lines, linesOrCommas, list, ratio, reshaped, text } from './values.ts';
import { viewport } from './viewport.ts';

export type Step =
  | { fill: string; value: string }
  | { click: string }
  | { hover: string }
  /** A key such as `Enter` or `Control+K`, sent to what has the focus. */
  | { press: string }
  /** Milliseconds, or a selector to wait for. */
  | { wait: number | string };

const step: z.ZodType<Step, Step> = z.union(
  [
    z.strictObject({ fill: text, value: z.string() }),
    z.strictObject({ click: text }),
    z.strictObject({ hover: text }),
    z.strictObject({ press: text }),
    z.strictObject({ wait: z.union([z.number().min(0), text]) }),
  ],
  'A step is one of {"fill": SELECTOR, "value": TEXT}, {"click": SELECTOR}, {"hover": SELECTOR}, {"press": KEY} and {"wait": SELECTOR or MILLISECONDS}.',
);

export const steps = z.array(step, 'Write a list of steps, such as [{"click": "#go"}].');

export const routeFields = {
  path: text,
  headPath: text.optional(),
  status: integer(100, 599).optional(),
  steps: steps.optional(),
  threshold: ratio.optional(),
  warningThreshold: ratio.optional(),
  pixelThreshold: ratio.optional(),
  mask: list(text).optional(),
  hide: list(text).optional(),
  element: text.optional(),
  viewport: list(viewport, linesOrCommas).optional(),
};

const routeObject = z.strictObject(routeFields, 'A route is a path such as "/pricing", or an object with a "path".');

export type RouteSpec = z.output<typeof routeObject>;
export type RouteInput = string | z.input<typeof routeObject>;

const looksLikeJson = (written: string): boolean => /^[[{]/.test(written);

function readLine(line: string): unknown {
  const entry = line.replace(/^-\s+/, '');
  return looksLikeJson(entry) ? parseJson(entry) : entry.replace(/^(["'])(.*)\1$/, '$2').trim();
}

function splitRoutes(written: string): unknown[] {
  const entries = looksLikeJson(written.trim())
    ? [parseJson(written.trim())].flat()
    : lines(written)
        .filter((line) => !/^(#(\s|$)|-$)/.test(line))
        .map(readLine);
  return entries.filter((entry) => typeof entry !== 'string' || entry.trim() !== '');
}

const route = reshaped<RouteSpec, RouteInput>(
  (entry) => (typeof entry === 'string' ? { path: entry } : entry),
  routeObject,
);

export const routes = list(route, splitRoutes);
