import type { ParamChanges } from '../ui/params.ts';
import type { Shortcut } from '../ui/TopBar.tsx';

export const MODES = ['highlight', 'split', 'slider', 'fade', 'subtract'] as const;

export type Mode = (typeof MODES)[number];

/** The setting of each mode that has one. */
export const AMOUNTS = {
  highlight: { label: 'Strength of the highlight', min: 0, max: 100, usual: 85, ends: ['Base', 'Highlight'] },
  fade: { label: 'Opacity of head', min: 0, max: 100, usual: 50, ends: ['Base', 'Head'] },
  slider: { label: 'Position of the divider', min: 0, max: 100, usual: 50, ends: ['Base', 'Head'] },
  subtract: { label: 'Amplify the difference', min: 1, max: 32, usual: 1, ends: ['Exact', 'Amplified'] },
};

export const [MIN_ZOOM, MAX_ZOOM] = [0.02, 32];

export type Amounts = Record<keyof typeof AMOUNTS, number>;

export type Point = { x: number; y: number };

/** How the user wants to see a pair. It is kept in the address. */
export interface Settings extends Amounts {
  mode: Mode;
  /** Whether content that moved is shown level on both sides. */
  isLinedUp: boolean;
  hasOutlines: boolean;
  /** Null fits the pictures to their panes. */
  zoom: number | null;
  /** The point of the pictures at the top left of the panes, once the user has panned. */
  position: Point | null;
}

export type ChangeSettings = (changes: Partial<Settings>) => void;

/** The number that a parameter holds, if it lies in this range. */
export function readNumber(written: string | null | undefined, min: number, max: number): number | null {
  const value = Number(written || Number.NaN);
  return value >= min && value <= max ? value : null;
}

export function readSettings(params: URLSearchParams): Settings {
  const amount = (mode: keyof Amounts): number =>
    readNumber(params.get(mode), AMOUNTS[mode].min, AMOUNTS[mode].max) ?? AMOUNTS[mode].usual;
  const [x, y] = (params.get('at') ?? '').split('x').map((written) => readNumber(written, 0, Infinity));
  return {
    mode: MODES.find((mode) => mode === params.get('mode')) ?? 'highlight',
    isLinedUp: params.get('align') !== 'false',
    hasOutlines: params.get('outlines') !== 'false',
    zoom: readNumber(params.get('zoom'), MIN_ZOOM, MAX_ZOOM),
    position: typeof x === 'number' && typeof y === 'number' ? { x, y } : null,
    highlight: amount('highlight'),
    fade: amount('fade'),
    slider: amount('slider'),
    subtract: amount('subtract'),
  };
}

/** The inverse of `readSettings`, for the settings that are given. */
export function settingsParams(changes: Partial<Settings>): ParamChanges {
  const { mode, isLinedUp, hasOutlines, zoom, position, ...amounts } = changes;
  return {
    ...(mode && { mode }),
    ...(isLinedUp !== undefined && { align: isLinedUp ? null : 'false' }),
    ...(hasOutlines !== undefined && { outlines: hasOutlines ? null : 'false' }),
    ...(zoom !== undefined && { zoom: zoom === null ? null : String(zoom) }),
    ...(position !== undefined && { at: position && `${Math.round(position.x)}x${Math.round(position.y)}` }),
    ...Object.fromEntries(Object.entries(amounts).map(([name, value]) => [name, String(Number(value.toFixed(1)))])),
  };
}

export const COMPARISON_SHORTCUTS: Shortcut[] = [
  ['Next and previous change', 'n', 'p'],
  ['Enlarge the close-up', 'e'],
  ['Pick a mode', '1', '2', '3', '4', '5'],
  ['Zoom in, out and to fit', '+', '-', '0'],
  ['Line up shifted content', 'a'],
  ['Outline the changes', 'o'],
];
