// Which parts of a text that differs between two loads must still be the same on head. Pure.
import { diffArrays } from 'diff';
import { type Token, tokensOf } from './text-tokens.ts';

/** Where a stretch starts and ends in the first load's text. An empty one at either end lets text be added there. */
export type Stretch = [start: number, end: number];

const MOST_EDITS = 200;
/** With this many words changed, and most of them, it is another text: the words in common are so by chance. */
const WORDS_OF_ANOTHER_TEXT = 3;

const isWord = ({ kind }: Token): boolean => kind === 'word';

export function steadyStretches(first: string, second: string): Stretch[] {
  if (first === second) return first ? [[0, first.length]] : [];
  const tokens = tokensOf(first);
  const parts = diffArrays(tokens, tokensOf(second), {
    comparator: (one, other) => one.text === other.text,
    maxEditLength: MOST_EDITS,
  });
  if (!parts) return [];

  const runs: Token[][] = [];
  let at = 0;
  for (const { added, removed, count } of parts) {
    const own = added ? [] : tokens.slice(at, (at += count));
    if (!added && !removed) runs.push(own);
  }
  const [words, steadyWords] = [tokens.filter(isWord).length, runs.flat().filter(isWord).length];
  if (words - steadyWords >= Math.max(WORDS_OF_ANOTHER_TEXT, words / 2))
    return runs.flat().flatMap(({ text, start, end }): Stretch[] => (/\p{Sc}./u.test(text) ? [[start, end]] : []));

  const stretches = runs.map((run): Stretch => [run[0]!.start, run.at(-1)!.end]);
  if (parts[0]?.added && stretches[0]?.[0] === 0) stretches.unshift([0, 0]);
  if (parts.at(-1)?.added && stretches.at(-1)?.[1] === first.length) stretches.push([first.length, first.length]);
  return stretches;
}

/** Where only values varied, head has values too, with the same nouns. Where words did, it may have anything. */
function isOfSameKind(base: string, head: string): boolean {
  if (base === head) return true;
  const [before, after] = [tokensOf(base), tokensOf(head)];
  const hasValue = (tokens: Token[]): boolean => tokens.some(({ kind }) => kind === 'moment' || kind === 'value');
  if (before.some(isWord) || !hasValue(before)) return true;
  const nounsOf = (tokens: Token[]): string =>
    tokens.map(({ kind, text }) => (kind === 'value' && / (\p{L}{1,3})/u.exec(text)?.[1]) || '').join('');
  return hasValue(after) && !after.some(isWord) && nounsOf(before) === nounsOf(after);
}

/** Whether head has each stretch of base, in order, and between them values that were worked out. */
export function keepsSteadyText(base: string, head: string, stretches: Stretch[]): boolean {
  const miscalculated = /\b(NaN|undefined|Invalid Date)\b|\[object Object]/;
  if (miscalculated.test(head) && !miscalculated.test(base)) return false;
  let [baseAt, headAt] = [0, 0];
  for (const [index, [start, end]] of stretches.entries()) {
    const steady = base.slice(start, end);
    const [opens, closes] = [index === 0 && start === 0, index === stretches.length - 1 && end === base.length];
    const gap = base.slice(baseAt, start);
    let at = closes ? head.length - steady.length : opens ? 0 : head.indexOf(steady, headAt);
    // A stretch as short as a colon may also occur inside the value before it.
    while (!opens && !closes && at >= 0 && !isOfSameKind(gap, head.slice(headAt, at)))
      at = head.indexOf(steady, at + 1);
    if (at < headAt || (opens && at > 0) || !head.startsWith(steady, at) || !isOfSameKind(gap, head.slice(headAt, at)))
      return false;
    [baseAt, headAt] = [end, at + steady.length];
  }
  return isOfSameKind(base.slice(baseAt), head.slice(headAt));
}
