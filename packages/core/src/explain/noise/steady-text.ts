// Which parts of a text that differs between two loads must still be the same on head. Pure.
import { diffArrays } from 'diff';

/** Where a stretch starts and ends in the first load's text. */
export type Stretch = [start: number, end: number];

/** Two loads are a moment apart, so more varies than they show. This many characters to each side may. */
const REACH = 32;
const MOST_EDITS = 200;

const TOKEN = /\p{Sc} ?\d[\d.,]*|\d[\d.,]* ?\p{Sc}|\d+(?:[.,:]\d+)*|\p{L}[\p{L}\p{N}]*|\S/gu;
const WORD = /^\p{L}+$/u;
const NUMBER = /^\d[\d.,:]*$/;
const TIME = /\d:\d\d|\d\.\d\d\.\d\d/;
const AMOUNT = /\p{Sc}/u;

interface Token {
  text: string;
  start: number;
  end: number;
}

const tokensOf = (text: string): Token[] =>
  [...text.matchAll(TOKEN)].map(({ 0: found, index }) => ({ text: found, start: index, end: index + found.length }));

/** Beside words that vary anything may; beside a time, its date; beside a counter, other numbers and their units. */
function mayVaryBeside(varying: Token[], token: Token, before: Token | undefined): boolean {
  if (varying.some(({ text }) => WORD.test(text))) return true;
  if (AMOUNT.test(token.text)) return varying.some(({ text }) => AMOUNT.test(text));
  if (varying.some(({ text }) => TIME.test(text))) return true;
  return /\d/.test(token.text) || (WORD.test(token.text) && NUMBER.test(before?.text ?? ''));
}

export function steadyStretches(first: string, second: string): Stretch[] {
  const tokens = tokensOf(first);
  const parts = diffArrays(tokens, tokensOf(second), {
    comparator: (one, other) => one.text === other.text,
    maxEditLength: MOST_EDITS,
  });
  if (!parts) return [];

  const free = new Set<Token>();
  let at = 0;
  for (const { added, removed, count, value } of parts) {
    const start = tokens[at]?.start ?? first.length;
    const own = added ? [] : tokens.slice(at, (at += count));
    if (!added && !removed) continue;
    const end = own.at(-1)?.end ?? start;
    for (const token of own) free.add(token);
    for (const [index, token] of tokens.entries()) {
      const isNear = token.end > start - REACH && token.start < end + REACH;
      if (isNear && mayVaryBeside(value, token, tokens[index - 1])) free.add(token);
    }
  }

  const stretches: Stretch[] = [];
  for (const [index, token] of tokens.entries()) {
    if (free.has(token)) continue;
    if (index > 0 && !free.has(tokens[index - 1]!)) stretches.at(-1)![1] = token.end;
    else stretches.push([token.start, token.end]);
  }
  return stretches;
}

/** Whether head has each stretch of base, in order, and a value between them that was worked out. */
export function keepsSteadyText(base: string, head: string, stretches: Stretch[]): boolean {
  const miscalculated = /\b(NaN|undefined|Invalid Date)\b|\[object Object]/;
  if (miscalculated.test(head) && !miscalculated.test(base)) return false;
  let from = 0;
  return stretches.every(([start, end]) => {
    const steady = base.slice(start, end);
    const at = end === base.length ? head.length - steady.length : start === 0 ? 0 : head.indexOf(steady, from);
    const isThere = at >= from && (start > 0 || at === 0) && head.startsWith(steady, at);
    from = at + steady.length;
    return isThere;
  });
}
