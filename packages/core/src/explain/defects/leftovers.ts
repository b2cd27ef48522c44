// Finds what a program leaves in a text where a value should be.

const LEFTOVER =
  /\[object [A-Z]\w+\]|Invalid Date(?:Time)?|(?<![A-Za-z])NaN(?![a-z]+[A-Z]|[a-z]{4})|(?<![A-Za-z_])undefined(?![A-Za-z_])|\{\{[^{}]{1,80}\}\}|[$%#]\{[\w$.[\] -]{1,80}\}|<%[=-]?[^%]{1,80}%>|\{%[^%]{1,80}%\}|\{\w[\w.]{0,40}\}|(?<![\w%])%(?:\d\$|\(\w+\))?[sd](?!\w)/g;

/** These are also how a text writes of a parameter, as in `/users/{id}`. */
const MAY_BE_NOTATION = /^\{\w|^%(?!\{)/;
/** Words that come before `undefined` and `NaN` when a text is about them. The second sort come before values too. */
const VERB_BEFORE =
  /\b(is|are|was|were|be|been|being|not|returns?|returned|remains?|left|leaves?|yields?|gives?|becomes?|otherwise|currently|still|avoid)\s+$/i;
const SMALL_WORD_BEFORE = /\b(as|an?|the|or|and|nor|if|when|than|about)\s+$/i;
const PROSE_AFTER =
  /^\s+(behaviou?rs?|values?|variables?|references?|symbols?|propert(y|ies)|methods?|functions?|is|or|and|if|when|means)\b/i;
const MOST_WORDS_OF_A_LABEL = 8;

export interface Leftover {
  token: string;
  at: number;
}

export const leftoversIn = (text: string): Leftover[] =>
  Array.from(text.matchAll(LEFTOVER), ({ 0: token, index: at }) => ({ token, at }));

/** What stood in the token's place, if the words next to it are as they were. */
function replacedBy({ token, at }: Leftover, text: string, before: string): string | null {
  const [start, end] = [text.slice(0, at), text.slice(at + token.length)];
  const isInPlace = before.startsWith(start) && before.endsWith(end) && before.length > start.length + end.length;
  return isInPlace ? before.slice(start.length, before.length - end.length) : null;
}

/** Whether a token is a mistake, and not what the text is about. `before` is the same text on base. */
export function isMistake(leftover: Leftover, text: string, before: string | null): boolean {
  const { token, at } = leftover;
  const [start, end] = [text.slice(0, at), text.slice(at + token.length)];
  if (/["'`“‘]$/.test(start) && /^["'`”’]/.test(end) && text.split(/\s+/).length > MOST_WORDS_OF_A_LABEL) return false;
  const replaced = before === null ? null : replacedBy(leftover, text, before);
  if (MAY_BE_NOTATION.test(token)) return replaced !== null && !/[/{%:<]/.test(replaced + start.slice(-1));
  if (token !== 'undefined' && token !== 'NaN') return true;
  if (/\d/.test(replaced ?? '') || /[\p{Sc}#]\s?$/u.test(start) || /^(%|\s?\p{Sc})/u.test(end)) return true;
  if (VERB_BEFORE.test(start) || PROSE_AFTER.test(end)) return false;
  if (replaced !== null) return true;
  const sentence = `${/[^.!?]*$/.exec(start.slice(-400))![0]}${token}${/^[^.!?]*/.exec(end)![0]}`;
  return !SMALL_WORD_BEFORE.test(start) && sentence.trim().split(/\s+/).length <= MOST_WORDS_OF_A_LABEL;
}
