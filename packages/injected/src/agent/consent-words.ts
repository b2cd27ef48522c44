// Tells a dialog that asks for consent to cookies from one that only mentions them. It touches no global.

export interface DialogWords {
  text: string;
  /** Its id, classes and label. */
  names: string;
  /** The labels of its buttons and links. */
  answers: string[];
}

const NAME = /cookie|consent|gdpr/i;
const STATEMENT =
  /\b(us(e|es|ing|a\w*)|accept\w*|allow|verwende\w*|nutz\w+|utili[sz]\w+|gebruik\w*)\b[^.]{0,60}\bcookies\b|^\W*cookies? (settings|preferences|consent|notice)|\bvalue your privacy/i;
const SUBJECT =
  /cookie|consent|privacy|datenschutz|tracking|analytic|advertis|personali[sz]|browsing|experience|partners/i;
const ANSWER =
  /\b(accept\w*|agree|allow|reject|decline|got it|ok(ay)?|understand|akzeptieren|zustimmen|acept\w+|accett\w+|aceit\w+|akkoord)\b/i;
/** No consent dialog has a price, or a button for anything but consent. */
const OTHER_BUSINESS =
  /\b(pay|buy|order|check ?out|subscribe|sign ?(up|in)|log ?in|register|book|donate|send|cart|delete)\b/i;
const PRICE = /\p{Sc} ?\d|\d ?\p{Sc}/u;
const LONGEST_TEXT = 3000;
/** Of its text, the share that must be sentences about cookies and their purpose. */
const ON_THE_SUBJECT = 0.4;

export function asksForConsent({ text, names, answers }: DialogWords): boolean {
  if (text.length > LONGEST_TEXT || PRICE.test(text) || answers.some((answer) => OTHER_BUSINESS.test(answer)))
    return false;
  const isNamedSo = NAME.test(names) && /cookie|consent|privacy/i.test(text);
  if (!isNamedSo && !(STATEMENT.test(text) && answers.some((answer) => ANSWER.test(answer)))) return false;
  const sentences = answers
    .reduce((rest, answer) => (SUBJECT.test(answer) ? rest : rest.replace(answer, '')), text)
    .split(/[.!?]\s|\n/);
  const lengthOf = (some: string[]): number => some.join('').replace(/\s/g, '').length;
  return lengthOf(sentences.filter((sentence) => SUBJECT.test(sentence))) >= ON_THE_SUBJECT * lengthOf(sentences);
}
