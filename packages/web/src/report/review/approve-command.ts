/** Words that every shell takes as they are. */
const PLAIN_WORD = /^[\w/.:,-]+$/;

/** A quote is written outside the single quotes, as is a backslash, which fish would read inside them. */
function quoted(word: string): string {
  if (PLAIN_WORD.test(word)) return word;
  // A Windows path. Double quotes are the only kind that both of its shells know.
  if (/^[a-z]:[\\/][^"$`%!]*$/i.test(word)) return `"${word.replaceAll('\\', '/')}"`;
  return `'${word.replaceAll(/['\\]/g, (mark) => `'\\${mark}'`)}'`;
}

/** With no shots, the command approves the whole run. */
export const approveCommand = (launcher: string[], folder: string | null, shotIds: string[]): string =>
  [...launcher, 'approve', ...(folder ? [folder] : []), ...(shotIds.length > 0 ? ['--shots', shotIds.join(',')] : [])]
    .map(quoted)
    .join(' ');

/** The run's folder, when the report was opened from it. */
export function runFolder({ protocol, pathname }: Pick<URL, 'protocol' | 'pathname'>): string | null {
  const folder =
    protocol === 'file:' ? decodeURIComponent(pathname.replace(/\/[^/]*$/, '').replace(/^\/(?=[a-z]:)/i, '')) : '';
  // An absolute path cannot be taken for a flag.
  return /^(\/|[a-z]:)\P{Cc}*$/iu.test(folder) ? folder : null;
}
