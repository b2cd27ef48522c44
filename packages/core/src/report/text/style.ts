import type { Verdict } from '../../model/summary.ts';

export type Tone = Verdict | 'strong' | 'faint';
export type Paint = (tone: Tone, text: string) => string;

export const VERDICT_MARKS: Record<Verdict, string> = { pass: '✓', warning: '!', fail: '✗' };

const WIDEST_COLUMN = 60;

export const widthOf = (cells: string[]): number =>
  Math.min(
    WIDEST_COLUMN,
    cells.reduce((widest, cell) => Math.max(widest, cell.length), 0),
  );
