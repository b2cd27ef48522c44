import { endAlike } from '../explain/origin/match.ts';

const nameOf = (file: string): string => file.replace(/.*\//, '');
const isAbsolute = (file: string): boolean => /^(\/|\/?[a-z]:\/)/i.test(file);

/**
 * Maps name a file from the project's folder, or from the root of the machine that built it. This gives its path in the
 * repository, or null when several files fit. `prefix` is the working directory there.
 */
export function pathsIn(files: string[], prefix: string, changed: string[]): (source: string) => string | null {
  const byName = Map.groupBy(files, (file) => nameOf(file));
  return (source) => {
    const fitting = (byName.get(nameOf(source)) ?? []).filter((file) => endAlike(file, source));
    if (fitting.length === 0) return isAbsolute(source) ? (/\/(src\/.*)/.exec(source)?.[1] ?? null) : source;
    if (fitting.includes(prefix + source)) return prefix + source;
    const within = fitting.filter((file) => file.length <= source.length).sort((a, b) => b.length - a.length);
    const [only, rival] = fitting.length > 1 ? fitting.filter((file) => changed.includes(file)) : fitting;
    return (isAbsolute(source) ? within[0] : undefined) ?? (rival ? null : (only ?? null));
  };
}
