/**
 * Text from a page or a file name, safe on one line of a terminal or a CI log: no escape sequences, no reordering of
 * what follows, and nothing that a runner would take for a command.
 */
export const printable = (text: string): string =>
  text
    .replace(/\s*[\r\n\u2028\u2029]\s*|\t/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, '\ufffd')
    .replace(/^(\s*):(?=:)/, '$1\\:')
    .replace(/##(?=\w*\[)/g, '#\\#');
