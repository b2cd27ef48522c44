/** Dev servers name a file by its whole path, of which only the end says anything beyond that machine. */
export function endOfPath(file: string): string {
  const path = file.replace(/\?.*/s, '').replaceAll('\\', '/');
  return /^.*(\/src\/.*)/.exec(path)?.[1] ?? `/${path.split('/').filter(Boolean).slice(-2).join('/')}`;
}
