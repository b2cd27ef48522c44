import {
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeLrgb,
  modeOklab,
  modeOklch,
  modeP3,
  modeRgb,
  parse,
  useMode,
} from 'culori/fn';

/** Channels from 0 to 255, and an alpha from 0 to 1. */
export interface Colour {
  red: number;
  green: number;
  blue: number;
  alpha: number;
}

const toRgb = useMode(modeRgb);
export const toHsl: (colour: string) => { h?: number; s: number } | undefined = useMode(modeHsl);
for (const mode of [modeHwb, modeLab, modeLch, modeLrgb, modeOklab, modeOklch, modeP3]) useMode(mode);

const MOST_REMEMBERED = 10_000;
const parsed = new Map<string, Colour | null>();

/** Null for what is no plain colour. */
export function parseColour(value: string): Colour | null {
  let colour = parsed.get(value);
  if (colour === undefined) {
    const rgb = toRgb(parse(value));
    const channel = (share: number): number => Math.round(255 * Math.min(1, Math.max(0, share)));
    colour = rgb ? { red: channel(rgb.r), green: channel(rgb.g), blue: channel(rgb.b), alpha: rgb.alpha ?? 1 } : null;
    if (parsed.size === MOST_REMEMBERED) parsed.clear();
    parsed.set(value, colour);
  }
  return colour;
}

const byteInHex = (value: number): string => Math.round(value).toString(16).padStart(2, '0');

/** `#rrggbb`, without the alpha. */
export const hexOf = ({ red, green, blue }: Colour): string => `#${[red, green, blue].map(byteInHex).join('')}`;

/** Rewrites the colours that `notation` matches as people mostly write them. */
export const withHexColours = (value: string, notation: RegExp): string =>
  value.replace(notation, (written) => {
    const colour = parseColour(written);
    if (!colour) return written;
    if (colour.alpha === 0) return 'transparent';
    return hexOf(colour) + (colour.alpha < 1 ? byteInHex(colour.alpha * 255) : '');
  });

export function laidOn(under: Colour, { red, green, blue, alpha }: Colour): Colour {
  const mixed = (below: number, above: number): number => Math.round(below + (above - below) * alpha);
  return { red: mixed(under.red, red), green: mixed(under.green, green), blue: mixed(under.blue, blue), alpha: 1 };
}

// A table, since it is asked for each pixel of a text.
const LINEAR = Float64Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

export const luminanceOf = ({ red, green, blue }: Colour): number =>
  0.2126 * LINEAR[red]! + 0.7152 * LINEAR[green]! + 0.0722 * LINEAR[blue]!;

/** The ratio of WCAG 2, from 1 to 21. */
export function contrastOf(a: Colour, b: Colour): number {
  const [first, second] = [luminanceOf(a) + 0.05, luminanceOf(b) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
}

/** The largest difference in one channel. */
export const distance = (a: Colour, b: Colour): number =>
  Math.max(Math.abs(a.red - b.red), Math.abs(a.green - b.green), Math.abs(a.blue - b.blue));
