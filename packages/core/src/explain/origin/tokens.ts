// Cuts source lines and what a page shows into pieces that are equal however a build has spelled them.
import { hexOf, parseColour } from '../colour.ts';

export type Tokenizer = (text: string) => string[];

const VALUE =
  /#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([^()]*\)|-?(?:\d*\.)?\d+[a-z%]*|[$@-]*[a-z_][\w-]*/g;

function canonicalValue(token: string): string[] {
  const [, number, unit] = /^(-?[\d.]+)(.*)$/.exec(token) ?? [];
  // Scripts give pixels as plain numbers.
  if (number) return [`${Number(number)}${unit === 'px' ? '' : unit}`];
  // Without a `#`, words such as `fade` would pass for colours.
  const colour = /^[\da-f]+$|^transparent$/.test(token) ? null : parseColour(token);
  if (!colour) return [token === 'bold' ? '700' : token];
  return colour.alpha < 1 ? [hexOf(colour), `alpha ${colour.alpha.toFixed(2)}`] : [hexOf(colour)];
}

/** Colours as `#rrggbb`, numbers with their units, and keywords. */
export const valuesIn: Tokenizer = (text) => (text.toLowerCase().match(VALUE) ?? []).flatMap(canonicalValue);

export const isColour = (token: string): boolean => /^#[\da-f]{6}$/.test(token);

/** The words of a text. `46,000.00` is `46000`, and `p-4` is one word. */
export const wordsIn: Tokenizer = (text) =>
  (text.match(/\d[\d,]*\.\d+|\d{1,3}(?:,\d{3})+|[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? []).map((word) =>
    /^[\d,.]+$/.test(word) ? String(Number(word.replaceAll(',', ''))) : word,
  );

/** What could be a class: each part of a string, such as `md:w-1/2`, and each name in code, such as `styles.card`. */
export const namesIn: Tokenizer = (text) =>
  text.split(/[\s"'`]+/).flatMap((part) => {
    const isCode = /[{}=<>(),;]|^[\w$]+\.[a-z_]|:$/i.test(part.replace(/\[.*\]/, ''));
    return isCode ? (part.match(/[\w-]+/g) ?? []) : part || [];
  });

/** What is left of a list when each of the others has cancelled one equal to it. */
export function without(tokens: string[], others: string[]): string[] {
  const counts = new Map<string, number>();
  for (const other of others) counts.set(other, (counts.get(other) ?? 0) + 1);
  return tokens.filter((token) => {
    const left = counts.get(token) ?? 0;
    counts.set(token, left - 1);
    return left <= 0;
  });
}

/** The share of the tokens that are in the set; 0 of none. */
export const shareIn = (tokens: string[], set: ReadonlySet<string>): number =>
  tokens.filter((token) => set.has(token)).length / (tokens.length || 1);
