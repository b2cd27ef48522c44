// Text from users and pages, made safe for GitHub's and GitLab's Markdown. Backslashes are not enough there: mentions,
// issue numbers and bare addresses are found after the Markdown is parsed, everywhere but in code spans.

const LONGEST_CODE = 200;
const LONGEST_PROSE = 600;

/** One line of bounded length, without control characters or marks that turn the writing direction. */
function oneLine(text: string, maxLength: number): string {
  const line = text.replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  return line.length > maxLength ? `${line.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '')}…` : line;
}

function codeSpan(line: string): string {
  const longestRun = Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length));
  // Three backticks that start a line could be read as a fence, but for the ones that close the span on that line.
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 || line === '' ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** A name, a selector or a value. */
export const code = (text: string): string => codeSpan(oneLine(text, LONGEST_CODE));

const ACTIVE_WORD = /[@#$<>&*_`~^[\]{}\\|=]|^[!/]\w|:\S|^-+\w|^[-+]*$|www\.|gh-\d/i;
const LIST_NUMBER = /^\d+[.)]$/;

/** A sentence. Only the words that could mean something to Markdown become code. */
export function prose(text: string): string {
  const words = oneLine(text, LONGEST_PROSE).split(' ');
  return words
    .map((word, index) => (ACTIVE_WORD.test(word) || (index === 0 && LIST_NUMBER.test(word)) ? codeSpan(word) : word))
    .join(' ');
}

const percentEncoded = (character: string): string =>
  /[()]/.test(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character);

/** `label` is Markdown already. */
export const link = (label: string, address: string): string =>
  `[${label}](${address.replaceAll(/[\s\p{Cc}()<>"`\\|]/gu, percentEncoded)})`;

// Parsers disagree on whether `\\|` ends a cell, so a word joiner keeps a backslash away from a pipe.
const cell = (markdown: string): string => markdown.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map(cell).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

export const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');

export const folded = (label: string, body: string): string =>
  `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;

/** Joins blocks of Markdown, less those that are empty. */
export const paragraphs = (...blocks: (string | false | null | undefined)[]): string =>
  blocks.filter(Boolean).join('\n\n');
