// How well an edited line accounts for a text, a picture, an attribute, or an element that came or went.
import type { ElementClues } from '../../model/clues.ts';
import { localName, stablePart, stemOf } from '../names.ts';
import { type Block, type Delta, type EditedLine, textOf } from './edited-lines.ts';
import { namesIn, shareIn, type Tokenizer, without, wordsIn } from './tokens.ts';

type Scorer = (line: EditedLine) => number;

const MOST_OF_IT = 0.7;
const OPENING_LINES = 4;
const FEW_WORDS = 2;
const marksIn: Tokenizer = (text) => text.match(/[^\s\p{L}\p{N}]/gu) ?? [];

export function textScorer(before: string, after: string, isWholeSource: boolean): Scorer {
  const tokenize = wordsIn(before).join() === wordsIn(after).join() ? marksIn : wordsIn;
  const [old, current] = [tokenize(before), tokenize(after)];
  const [went, came] = [isWholeSource ? [] : without(old, current), without(current, old)];
  const context = [...new Set(without(wordsIn(after), came))];
  const isShownBy = ({ gained, lost }: Delta): boolean =>
    (came.length === 0 || shareIn(came, gained) >= MOST_OF_IT) &&
    (went.length === 0 || shareIn(went, lost) >= MOST_OF_IT);
  const touches = (line: EditedLine): boolean =>
    (came.length > 0 ? shareIn(came, line.delta(tokenize).gained) : shareIn(went, line.delta(tokenize).lost)) > 0;

  return (line) => {
    if (!touches(line)) return 0;
    const delta = line.delta(tokenize);
    // A sentence may run over several lines, of which the first stands for all.
    const runsOn =
      !line.isInNewFile && isShownBy(line.block.delta(tokenize)) && line.block.lines.find(touches) === line;
    if (!isShownBy(delta) && !runsOn) return 0;
    const onLine = new Set(wordsIn(textOf(line)));
    const shared = context.filter((word) => onLine.has(word)).length;
    const isSwap = came.length > 0 && went.length > 0 && tokenize === wordsIn;
    const isAllOfIt =
      !line.isInNewFile && tokenize === wordsIn && delta.gained.size + delta.lost.size <= came.length + went.length;
    const isQuotedWhole = /\p{L}{3}/u.test(after) && textOf(line).includes(after);
    // Small numbers change all over a diff, so one counts only where it is a value, and all that changed.
    const isSmallNumber = [...came, ...went].every((word) => /^\d$/.test(word));
    if (isSmallNumber && shared === 0 && !(isAllOfIt && /[:=>"'`$,[]\s*\{?\d/.test(textOf(line)))) return 0;
    if (!isSwap && !isAllOfIt && !isQuotedWhole && came.length + went.length + shared < 3) return 0;
    return (isShownBy(delta) ? 8 : 2) + Math.min(shared, 4);
  };
}

const fileNamesIn: Tokenizer = (text) => (text.match(/[\w-]+\.\w{3,4}\b/g) ?? []).map(stemOf);

export function addressScorer(before: string, after: string): Scorer {
  return (line) => {
    const { gained, lost } = line.delta(fileNamesIn);
    if (!gained.has(stemOf(after))) return 0;
    return lost.has(stemOf(before)) ? 8 : line.isInNewFile && lost.size === 0 ? 2 : 0;
  };
}

const ATTRIBUTE_PREFIX = /^default(?=[A-Z])/;
const attributesIn: Tokenizer = (text) => namesIn(text).map((name) => name.replace(ATTRIBUTE_PREFIX, '').toLowerCase());

/** An empty value is that of an attribute such as `disabled`; null is no attribute. */
export function attributeScorer(name: string, before: string | null, after: string | null): Scorer {
  return (line) => {
    if (line.isInNewFile || !attributesIn(`${line.before ?? ''} ${line.after ?? ''}`).includes(name)) return 0;
    const { gained, lost } = line.delta(attributesIn);
    const came = after === null || gained.has(before === null ? name : after.toLowerCase());
    const went = before === null || lost.has(after === null ? name : before.toLowerCase());
    return came && went ? 4 : 0;
  };
}

function linesFrom(line: EditedLine, count: number): EditedLine[] {
  const at = line.block.lines.indexOf(line);
  return line.block.lines.slice(at, at + count);
}

export function presenceScorer(isAdded: boolean, element: ElementClues): Scorer {
  const words = [...new Set(wordsIn(element.text))];
  const classes = element.classes.filter(stablePart).map(localName);
  const textOn = (line: EditedLine): string => (isAdded ? line.after : line.before) ?? '';
  const changed = (source: Block | EditedLine, tokenize: Tokenizer): Set<string> =>
    source.delta(tokenize)[isAdded ? 'gained' : 'lost'];
  const tagOn = (line: EditedLine): string => /<([\w.-]+)/.exec(textOn(line))?.[1] ?? '';
  const isItsComponent = (tag: string): boolean =>
    /^[A-Z]\w{2}/.test(tag) && (tag === element.component?.name || classes.some((name) => name.includes(`${tag}-`)));
  const opens = (line: EditedLine): boolean => tagOn(line) === element.tag || isItsComponent(tagOn(line));
  const hasClasses = (line: EditedLine): boolean => shareIn(classes, changed(line, namesIn)) >= MOST_OF_IT;
  const showsPicture = (line: EditedLine): boolean =>
    !!element.image && changed(line, fileNamesIn).has(stemOf(element.image));

  /** A few words turn up anywhere, so they must stand alone, on a line that came or went whole, in no other kind of element. */
  function isItsOwnLine(line: EditedLine): boolean {
    const parts = linesFrom(line, OPENING_LINES).flatMap((one) => textOn(one).split(/[<>"'`]/));
    const standsAlone =
      parts.some((part) => part.trim() === element.text) || words.every((word) => parts.includes(word));
    const isOtherKind = /^[a-z]/.test(tagOn(line)) && !opens(line);
    return standsAlone && !isOtherKind && (line.before === null || line.after === null || opens(line));
  }

  /** The lines from this one on, as far as an element with so many words could reach. */
  const wordsFrom = (line: EditedLine): Set<string> =>
    new Set(linesFrom(line, OPENING_LINES + 2 * words.length).flatMap((one) => [...changed(one, wordsIn)]));

  return (line) => {
    if (!textOn(line)) return 0;
    const [first = ''] = words;
    const startsText = changed(line, wordsIn).has(first);
    const isElement =
      (hasClasses(line) && (opens(line) || classes.length > 1)) ||
      showsPicture(line) ||
      (isItsComponent(tagOn(line)) && changed(line, namesIn).has(tagOn(line)));
    if (!startsText && !isElement) return 0;
    const share = shareIn(words, wordsFrom(line));
    const hasText =
      share >= MOST_OF_IT && /\p{L}{3}/u.test(element.text) && (words.length > FEW_WORDS || isItsOwnLine(line));
    // Words between its tags that the element lacks make it another one.
    const ownWords = wordsIn(/>([^<>{}]+)</.exec(textOn(line))?.[1] ?? '');
    if (!hasText && (!isElement || (ownWords.length > 0 && shareIn(ownWords, new Set(words)) < MOST_OF_IT))) return 0;
    const onLine = shareIn(words, changed(line, wordsIn));
    return (hasText ? 4 : 0) + (isElement ? 3 : 0) + Number(opens(line)) + onLine;
  };
}
