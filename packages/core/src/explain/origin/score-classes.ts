// How well an edited line accounts for classes that an element gained and lost.
import type { ClassClues, ElementClues } from '../../model/clues.ts';
import { localName } from '../names.ts';
import { type EditedLine, textOf } from './edited-lines.ts';
import { namesIn, shareIn, wordsIn } from './tokens.ts';

const HOLDS_CLASSES = /\bclass|<[A-Za-z]|^\s*[\w-]+$/;

/** A library makes `MuiButton-sizeSmall` of `size="small"`, and `btn-primary` of `variant="primary"`. */
const propOf = (name: string): string => (/(?:[A-Z][a-z\d]*|[a-z\d]+)$/.exec(name)?.[0] ?? name).toLowerCase();

/** The other words of the string that holds a class. */
function wordsBeside(name: string, text: string): string[] {
  const strings = text.split(/["'`]|\$\{|\}/).map((part) => part.split(/\s+/).filter(Boolean));
  const holder = strings.find((words) => words.includes(name) && !words.some((word) => /[<=]/.test(word)));
  return holder?.filter((word) => word !== name) ?? [];
}

export function classScorer(clues: ClassClues, element: ElementClues): (line: EditedLine) => number {
  const [added, removed] = [clues.added.map(localName), clues.removed.map(localName)];
  const own = new Set(element.classes.map(localName));
  const text = wordsIn(element.text);
  const isSwap = added.length > 0 && removed.length > 0;

  return (line) => {
    const { gained, lost } = line.delta(namesIn);
    const [came, went] = [added.filter((name) => gained.has(name)), removed.filter((name) => lost.has(name))];
    const isPaired = line.before !== null && line.after !== null;
    const [name] = [...came, ...went];
    if (name === undefined) {
      const isProp = (one: string, set: Set<string>): boolean => /^[a-z]{3}/.test(propOf(one)) && set.has(propOf(one));
      const [set, unset] = [added.some((one) => isProp(one, gained)), removed.some((one) => isProp(one, lost))];
      // A prop that is new, or gone, takes the place of a default that no line shows.
      const isWhole = (set || gained.size === 0) && (unset || lost.size === 0);
      return isPaired && (set || unset) && isWhole ? 1 + Number(set && unset) + textScore(line) : 0;
    }
    const beside = wordsBeside(name, came.length > 0 ? textOf(line) : (line.before ?? ''));
    if (beside.length > 0 && shareIn(beside, own) < 0.6) return 0;
    const shared = beside.filter((word) => own.has(word)).length;
    const showsSwap = came.length > 0 && went.length > 0;
    // A line that is new could be any element's, unless it holds this one's other classes too.
    if (!showsSwap && !isPaired && shared < Math.min(2, own.size - added.length - removed.length)) return 0;
    // Nor does a word that merely turns up in code.
    const isAllOfIt = HOLDS_CLASSES.test(textOf(line)) && gained.size + lost.size <= came.length + went.length + 2;
    if (!showsSwap && shared === 0 && ((isSwap && !isPaired) || !isAllOfIt)) return 0;
    if (isSwap && !showsSwap && isPaired && gained.size > 0 && lost.size > 0) return 0;
    return (showsSwap ? 12 : 4) + Math.min(shared, 6) + textScore(line);
  };

  function textScore(line: EditedLine): number {
    return text.length > 0 && shareIn(text, new Set(wordsIn([textOf(line), ...line.below(1)].join(' ')))) === 1 ? 1 : 0;
  }
}
