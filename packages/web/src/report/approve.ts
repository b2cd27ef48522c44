/** Words that every shell takes as they are. */
const PLAIN_WORD = /^[\w/.][\w/.:-]*$/;

/** A quote is written outside the single quotes, as is a backslash, which fish would read inside them. */
const quoted = (word: string): string =>
  PLAIN_WORD.test(word) ? word : `'${word.replaceAll(/['\\]/g, (mark) => `'\\${mark}'`)}'`;

/**
 * `--routes` reads lists, comments and quotes, so an unusual name goes in a JSON array. Escaped there, it holds
 * nothing that a shell or a terminal acts on.
 */
function routesArgument(route: string): string {
  if (PLAIN_WORD.test(route)) return route;
  const escaped = route.replaceAll(
    /[^ -~]|["'\\]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `'["${escaped}"]'`;
}

export function approveCommand(folder: string | null, route?: string): string {
  const words = [folder && quoted(folder), route && `--routes ${routesArgument(route)}`];
  return ['npx --no-install difftool approve', ...words].filter(Boolean).join(' ');
}

/** The run's folder, when the report was opened from it or by `difftool view`. */
export function runFolder({
  protocol,
  hostname,
  pathname,
  search,
}: Pick<URL, 'protocol' | 'hostname' | 'pathname' | 'search'>): string | null {
  const fromDisk =
    protocol === 'file:' && decodeURIComponent(pathname.replace(/\/[^/]*$/, '').replace(/^\/(?=[a-z]:)/i, ''));
  const fromServer = ['127.0.0.1', 'localhost'].includes(hostname) && new URLSearchParams(search).get('folder');
  const folder = fromDisk || fromServer || '';
  // An absolute path cannot be taken for a flag.
  return /^(\/|[a-z]:)\P{Cc}*$/iu.test(folder) ? folder : null;
}
