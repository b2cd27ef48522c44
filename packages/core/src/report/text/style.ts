import type { Verdict } from '../../model/summary.ts';

export type Tone = Verdict | 'strong' | 'faint';
export type Paint = (tone: Tone, text: string) => string;

export const VERDICT_MARKS: Record<Verdict, string> = { pass: '✓', warning: '!', fail: '✗' };

const WIDEST_COLUMN = 60;

/** A cell that is too long for any column overruns its own row, and does not widen the others. */
export const widthOf = (cells: string[]): number =>
  cells.reduce((widest, { length }) => (length > WIDEST_COLUMN ? widest : Math.max(widest, length)), 0);
