import { printParseErrorCode, visit } from 'jsonc-parser';
import { orUndefined } from './errors.ts';

/**
 * `JSON.parse`, with an error that gives the line and the column. V8's own message quotes the text around the fault,
 * which may be a secret.
 */
export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw new SyntaxError(`It is not valid JSON${firstFault(source)}.`);
  }
}

const PLAIN_WORDS: Record<string, string> = {
  InvalidCommentToken: 'JSON has no comments',
  InvalidSymbol: 'names and text need straight double quotes',
  PropertyNameExpected: 'a name in double quotes is missing, or there is a comma too many',
  ValueExpected: 'a value is missing, or there is a comma too many',
};

function firstFault(source: string): string {
  let fault = '';
  const onError = (code: number, _offset: number, _length: number, line: number, column: number): void => {
    const name = printParseErrorCode(code);
    const reason = PLAIN_WORDS[name] ?? name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    fault ||= ` at line ${line + 1}, column ${column + 1}: ${reason}`;
  };
  // It recurses, so endless nesting overflows its stack.
  orUndefined(() => void visit(source, { onError }, { disallowComments: true }));
  return fault;
}
