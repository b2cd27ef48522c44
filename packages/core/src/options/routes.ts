import * as z from 'zod';
import { DEFECT_KINDS } from '../model/defects.ts';
import { steps } from '../model/page-settings.ts';
import { withoutQuery } from '../util/address.ts';
import { parseJson } from '../util/json.ts';
import { boolean, integer, lines, linesOrCommas, list, oneOf, ratio, reshaped, text } from '../util/values.ts';
import { mocks } from './mocks.ts';
import { viewport } from './viewport.ts';

export const routeFields = {
  path: text,
  name: text.optional(),
  headPath: text.optional(),
  status: integer(100, 599).optional(),
  steps: steps.optional(),
  mocks: mocks.optional(),
  threshold: ratio.optional(),
  warningThreshold: ratio.optional(),
  pixelThreshold: ratio.optional(),
  allow: list(oneOf(...DEFECT_KINDS), linesOrCommas).optional(),
  mask: list(text).optional(),
  hide: list(text).optional(),
  element: text.optional(),
  allowPlaceholder: boolean.optional(),
  viewport: list(viewport, linesOrCommas).optional(),
};

const routeObject = z.strictObject(routeFields, 'A route is a path such as "/pricing", or an object with a "path".');

export type RouteSpec = z.output<typeof routeObject>;
export type RouteInput = string | z.input<typeof routeObject>;

const looksLikeJson = (written: string): boolean => /^[[{]/.test(written);

/** A comma or a space before a slash begins the next path, but in a query it may be part of a value. */
function pathsIn(written: string): string[] {
  const paths = withoutQuery(written);
  const all = paths.split(/(?:, ?| )(?=\/)/);
  return all.with(-1, all.at(-1) + written.slice(paths.length)).map((path) => path.trim());
}

function readLine(line: string): unknown[] {
  const entry = line.replace(/^-\s+/, '');
  return looksLikeJson(entry) ? [parseJson(entry)] : pathsIn(entry.replace(/^(["'])(.*)\1$/, '$2').trim());
}

function splitRoutes(written: string): unknown[] {
  const entries = looksLikeJson(written.trim())
    ? [parseJson(written.trim())].flat()
    : lines(written)
        .filter((line) => !/^(#(\s|$)|-$)/.test(line))
        .flatMap(readLine);
  return entries.filter((entry) => typeof entry !== 'string' || entry.trim() !== '');
}

const route = reshaped<RouteSpec, RouteInput>(
  (entry) => (typeof entry === 'string' ? { path: entry } : entry),
  routeObject,
);

export const routes = list(route, splitRoutes);
