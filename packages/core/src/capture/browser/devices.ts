import { closest } from 'fastest-levenshtein';
import type { Mql } from '../../model/mql.ts';
import { plainViewport, type Viewport } from '../../model/variant.ts';
import { UserError } from '../../util/errors.ts';
import { loadPlaywright } from './playwright.ts';

/** Microlink's own devices. Its others are phones and tablets, which Playwright lists under the same names. */
const MACS: Record<string, Viewport> = {
  'Macbook Pro 13': plainViewport(1280, 800, 2),
  'Macbook Pro 15': plainViewport(1440, 900, 2),
  'Macbook Pro 16': plainViewport(1536, 960, 2),
  'iMac 21': plainViewport(1980, 1080),
  'iMac 21 4K': plainViewport(2048, 1152, 2),
  'iMac 24 4.5K': plainViewport(4480, 2520),
  'iMac 27': plainViewport(2560, 1440),
  'iMac 27 5K': plainViewport(2560, 1440, 2),
};

/** What `mql.device` and `mql.viewport` ask for, the second laid over the first. Null when neither is given. */
export async function viewportFromMql({ device, viewport }: Mql): Promise<Viewport | null> {
  if (device === undefined && viewport === undefined) return null;
  const named = device === undefined ? plainViewport(1280, 800) : await deviceNamed(device);
  return {
    width: viewport?.width ?? named.width,
    height: viewport?.height ?? named.height,
    scale: viewport?.deviceScaleFactor ?? named.scale,
    isMobile: viewport?.isMobile ?? named.isMobile,
    hasTouch: viewport?.hasTouch ?? named.hasTouch,
    userAgent: named.userAgent,
  };
}

async function deviceNamed(name: string): Promise<Viewport> {
  const lookUp = (devices: Record<string, Viewport>): Viewport | undefined =>
    Object.entries(devices).find(([known]) => known.toLowerCase() === name.toLowerCase())?.[1];
  const mac = lookUp(MACS);
  if (mac) return mac;
  const handhelds = await playwrightDevices();
  const handheld = lookUp(handhelds);
  if (handheld) return handheld;
  const names = Object.keys({ ...MACS, ...handhelds });
  const lowered = names.map((known) => known.toLowerCase());
  const nearest = names[lowered.indexOf(closest(name.toLowerCase(), lowered))];
  throw new UserError(`Unknown device "${name}" in --mql.`, `Did you mean "${nearest}"?`);
}

async function playwrightDevices(): Promise<Record<string, Viewport>> {
  const { devices } = await loadPlaywright();
  return Object.fromEntries(
    Object.entries(devices).map(([name, { viewport, deviceScaleFactor, isMobile, hasTouch, userAgent }]) => [
      name,
      { ...viewport, scale: deviceScaleFactor, isMobile, hasTouch, userAgent },
    ]),
  );
}
