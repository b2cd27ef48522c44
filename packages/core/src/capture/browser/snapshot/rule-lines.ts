/** The lines that a style sheet's rules start on, by selector, in source order. */
export type RuleLines = Map<string, number[]>;

// Each alternative also matches when it is left open, so that no text is scanned twice.
const TOKENS = /\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?|url\([^"')]*|\\[^]|[{};\n]/g;

/** Evens out the ways in which a browser's spelling of a selector differs from its author's. */
export function selectorKey(selector: string): string {
  return selector
    .toLowerCase()
    .replace(/["'\\]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([>+~,=]) ?|([([]) | ([)\]])/g, '$1$2$3')
    .replace(/(^|,) ?& ?/g, '$1')
    .replace(/::/g, ':')
    .replace(/\*(?=[:.#[])/g, '')
    .replace('(even)', '(2n)')
    .replace('(odd)', '(2n+1)')
    .trim();
}

const countLines = (text: string): number => text.split('\n').length - 1;

/** The browser's object model knows no line numbers, so they are found in the text. */
export function findRuleLines(css: string): RuleLines {
  const lines: RuleLines = new Map();
  let [line, end] = [1, 0];
  let [prelude, preludeLine] = ['', 0];
  for (const { 0: token, index } of css.matchAll(TOKENS)) {
    const ends = token === '{' || token === '}' || token === ';';
    const piece = css.slice(end, index) + (ends || token.startsWith('/*') ? '' : token);
    if (preludeLine === 0 && piece.trim()) preludeLine = line;
    prelude += piece;
    if (token === '{') {
      const key = selectorKey(prelude);
      if (!lines.get(key)?.push(preludeLine)) lines.set(key, [preludeLine]);
    }
    if (ends) [prelude, preludeLine] = ['', 0];
    else line += token === '\n' ? 1 : countLines(token);
    end = index + token.length;
  }
  return lines;
}
