import * as z from 'zod';
import { plainViewport, type Viewport } from '../model/variant.ts';
import { readWith } from '../util/values.ts';

const PHONE =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0.0.0 Mobile Safari/537.36';

const PRESETS = new Map<string, Viewport>([
  ['desktop', plainViewport(1440, 900)],
  ['tablet', { ...plainViewport(768, 1024), isMobile: true, hasTouch: true, userAgent: PHONE.replace(' Mobile', '') }],
  ['mobile', { ...plainViewport(390, 844), isMobile: true, hasTouch: true, userAgent: PHONE }],
]);

const MAX_SIDE = 10_000;
const MAX_SCALE = 4;

/** Reads `1280x800`, `1280x800@2`, `mobile` or `mobile@3`. */
function parseViewport(written: string): Viewport | undefined {
  const match = /^(?:(\d+) ?[x×] ?(\d+)|([a-z]+))(?:@(\d(?:\.\d+)?)x?)?$/.exec(written.trim().toLowerCase());
  if (!match) return undefined;
  const [, width, height, preset, scale = '1'] = match;
  const unscaled = preset ? PRESETS.get(preset) : plainViewport(Number(width), Number(height));
  if (!unscaled || ![unscaled.width, unscaled.height].every((side) => side >= 1 && side <= MAX_SIDE)) return undefined;
  return Number(scale) > 0 && Number(scale) <= MAX_SCALE ? { ...unscaled, scale: Number(scale) } : undefined;
}

const ACCEPTED = `Write WIDTHxHEIGHT such as 1280x800 or 1280x800@2 (up to ${MAX_SIDE} and @${MAX_SCALE}), or desktop, tablet or mobile.`;

export const viewport = readWith(z.string(ACCEPTED), ACCEPTED, parseViewport);
