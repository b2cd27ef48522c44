import type { Shortcut } from '../ui/TopBar.tsx';

export const MODES = ['highlight', 'split', 'slider', 'fade', 'subtract'] as const;

export type Mode = (typeof MODES)[number];

export const readMode = (written: string | null): Mode => MODES.find((mode) => mode === written) ?? 'highlight';

/** How the user wants to see a pair. It outlives the pair, and is kept in the address. */
export interface Settings {
  mode: Mode;
  /** Whether content that moved is shown level on both sides. */
  isLinedUp: boolean;
  hasOutlines: boolean;
}

export const readSettings = (params: URLSearchParams): Settings => ({
  mode: readMode(params.get('mode')),
  isLinedUp: params.get('align') !== 'false',
  hasOutlines: params.get('outlines') !== 'false',
});

/** The inverse of `readSettings`. Null leaves a parameter out. */
export const settingsParams = ({ mode, isLinedUp, hasOutlines }: Settings): Record<string, string | null> => ({
  mode,
  align: isLinedUp ? null : 'false',
  outlines: hasOutlines ? null : 'false',
});

export const COMPARISON_SHORTCUTS: Shortcut[] = [
  ['Next and previous change', 'n', 'p'],
  ['Pick a mode', '1', '2', '3', '4', '5'],
  ['Zoom in, out and to fit', '+', '-', '0'],
  ['Line up shifted content', 'a'],
  ['Outline the changes', 'o'],
];
