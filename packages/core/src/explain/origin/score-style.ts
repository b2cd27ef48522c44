// How well an edited line accounts for a value that changed.
import type { StyleClues } from '../../model/clues.ts';
import { toHsl } from '../colour.ts';
import { editedKeys, holdsRules, isProperty, ruleAround, sets } from './declarations.ts';
import { type Delta, type EditedLine, textOf } from './edited-lines.ts';
import { isColour, valuesIn, without } from './tokens.ts';

/** Names under which themes and variables hold lengths, and the short ones that style props use. */
const NAMES_A_LENGTH = /^[$@]|^--|spac|size|radi|round|gap|gutter|width|height|weight|pad|margin|^[mp][trblxy]?$/i;
const IS_WORKED_OUT = /[$@][\w{]|@apply|theme[.(]|v-bind\(/;
const HUE_TOLERANCE = 6;
const ENOUGH = 5;

interface Values {
  from: string[];
  to: string[];
}

const some = (tokens: string[], set: Set<string>): boolean => tokens.some((token) => set.has(token));

function haveOneHue(a: string, b: string): boolean {
  const [one, other] = [a, b].map((token) => (isColour(token) ? toHsl(token) : undefined));
  if (one?.h === undefined || other?.h === undefined || Math.min(one.s, other.s) < 0.15) return false;
  return Math.abs(((one.h - other.h + 540) % 360) - 180) <= HUE_TOLERANCE;
}

/** A theme makes lighter and darker colours from the one that it is given. */
function isShadeOf({ from, to }: Values, { gained, lost }: Delta): boolean {
  const shades = (tokens: string[], set: Set<string>): boolean =>
    tokens.some((token) => [...set].some((other) => haveOneHue(token, other)));
  return shades(from, lost) && shades(to, gained);
}

/** Lengths that are worked out from a number grow as it does. */
function isMultipleOf({ from, to }: Values, { gained, lost }: Delta): boolean {
  if (gained.size !== 1 || lost.size !== 1) return false;
  const ratio = (after = '', before = ''): number => Number.parseFloat(after) / Number.parseFloat(before);
  return Math.abs(ratio(to[0], from[0]) / ratio([...gained][0], [...lost][0]) - 1) < 0.002;
}

/** `isWholeSource`: the lines are all of head's sources, so none can show the old value. */
export function styleScorer(clues: StyleClues, isWholeSource: boolean): (line: EditedLine) => number {
  const readings = [clues.written, clues.computed].map(([before, after]): Values => {
    const [old, current] = [valuesIn(before ?? ''), valuesIn(after ?? '')];
    return { from: without(old, current), to: without(current, old) };
  });
  const [from, to] = [readings.flatMap((values) => values.from), readings.flatMap((values) => values.to)];
  // A build may drop a rule with the variable that it uses.
  const variables = new Set(clues.written.includes(null) ? clues.written.join().match(/--[\w-]+/g) : []);
  const isColourEdit = to.some(isColour);
  const isFromSheet = clues.selector !== null || clues.file !== null;

  function valueScore(line: EditedLine, keys: string[], setsIt: boolean): number {
    const delta = line.delta(valuesIn);
    const [hasNew, hadOld] = [some(to, delta.gained), some(from, delta.lost)];
    const couldHoldIt =
      setsIt || isColourEdit || keys.some((key) => NAMES_A_LENGTH.test(key) || !/^[\d.-]+$/.test(to[0] ?? ''));
    if (!couldHoldIt) return 0;
    if (hasNew && hadOld) return 6;
    if (isWholeSource && to.some((token) => isColour(token) && delta.gained.has(token))) return ENOUGH;
    // One value alone says less, so the line must also be of the kind that the rule came from.
    const isItsKind = setsIt && holdsRules(line) === isFromSheet && (isFromSheet || !/\.\w+\(/.test(textOf(line)));
    const [wasDeclared, isDeclared] = clues.declared;
    if (line.after === null) return hadOld && isItsKind && !isDeclared ? 3 : 0;
    if (line.before === null)
      return hasNew && isItsKind && (!wasDeclared || isWholeSource) ? (line.isInNewFile ? 1 : 3) : 0;
    // One side is a keyword that the browser spells otherwise, or a part of a value came or went.
    const hasOneSide = (hasNew && !hasLiteralLike(from, delta.lost)) || (hadOld && !hasLiteralLike(to, delta.gained));
    if (isItsKind && hasOneSide) return 3;
    const isNamed = !keys.some((key) => isProperty(key, line));
    if (isNamed && readings.some((values) => isShadeOf(values, delta) || isMultipleOf(values, delta))) return ENOUGH;
    return setsIt && IS_WORKED_OUT.test(`${line.before}${line.after}`) ? 1 : 0;
  }

  return (line) => {
    const { gained, lost } = line.delta(valuesIn);
    const isAlone = line.before === null || line.after === null;
    if (isAlone ? !some(to, gained) && !some(from, lost) : gained.size + lost.size === 0) return 0;
    const keys = editedKeys(line);
    if (isAlone && keys.some((key) => variables.has(key))) return ENOUGH;
    const setsIt = keys.some((key) => sets(key, clues.property)) || /^\s*@apply /.test(textOf(line));
    if (!setsIt && keys.length > 0 && keys.every((key) => isProperty(key, line))) return 0;
    const value = valueScore(line, keys, setsIt);
    if (value === 0) return 0;
    const rule = setsIt && clues.selector !== null ? ruleAround(line, clues.selector) : null;
    if (rule?.agrees === false) return 0;
    const score = value + (setsIt ? 2 : 0) + (rule ? 2 : 0) + (rule?.line === clues.line ? 1 : 0);
    return score >= ENOUGH || (isWholeSource && setsIt) ? score : 0;
  };
}

/** Whether the line has a colour or a number where the page shows another. */
function hasLiteralLike(shown: string[], written: Set<string>): boolean {
  const kindOf = (token: string): string => (isColour(token) ? 'colour' : /^-?\d/.test(token) ? 'number' : '');
  return [...written].some((token) => kindOf(token) !== '' && shown.some((other) => kindOf(other) === kindOf(token)));
}
