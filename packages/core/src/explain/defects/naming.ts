// What a sentence calls an element.
import { opening } from '../excerpts.ts';
import { shortSelector } from '../selectors.ts';
import { textIn } from '../tree.ts';
import type { Part } from './parts.ts';

const MOST_LETTERS = 24;

/** Whole words only: secrets are redacted later, and a part of one would not be recognised. */
export function quoted(text: string): string {
  const words = opening(text).replace(/…$/, '').split(' ');
  let kept = words.length;
  while (kept > 1 && words.slice(0, kept).join(' ').length > MOST_LETTERS) kept--;
  const start = words.slice(0, kept).join(' ');
  return start === text.replace(/\s+/g, ' ').trim() ? `"${start}"` : `"${start.replace(/[,.;:]$/, '')}…"`;
}

/** The words that a visitor knows it by. A field is known by its label, not by what is typed in it. */
export const wordsOf = (part: Part): string =>
  (part.control === 'field' ? (part.data.caption ?? '') : '') || textIn(part.node) || (part.data.caption ?? '');

export function nameOf(part: Part): string {
  const words = part.control || part.data.text || part.data.tag === 'img' ? wordsOf(part) : '';
  return words ? quoted(words) : shortSelector(part.node);
}
