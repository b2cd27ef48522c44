import type { Cause } from '@difftool/core';
import type { Page } from 'playwright-core';
import type { Site } from './sites.ts';

export const KINDS = [
  'colour',
  'font',
  'spacing',
  'border',
  'hidden',
  'text',
  'image',
  'added',
  'removed',
  'custom property',
] as const;
export type Kind = (typeof KINDS)[number];

export interface Edit {
  kind: Kind;
  site: Site;
  route: string;
  /** What was done, for the list of misses. */
  summary: string;
  /** Files that replace the site's, by path. */
  files: Record<'base' | 'head', Record<string, string>>;
  /** `open` shows a side's copy of the page. */
  isNamedBy(cause: Cause, open: (side: 'base' | 'head') => Promise<Page>): boolean | Promise<boolean>;
}

export type Draft = Pick<Edit, 'summary' | 'files' | 'isNamedBy'>;

export interface Dice {
  /** From 0 up to 1. */
  roll(): number;
  pick<Item>(items: readonly Item[]): Item | undefined;
}

export function seededDice(seed: number): Dice {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const roll = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { roll, pick: (items) => items[Math.floor(roll() * items.length)] };
}
