import picomatch from 'picomatch';
import { withoutQuery } from '../../util/address.ts';

/** Whether a route, a file or a story is wanted: it matches an `include` glob, or there is none, and no `exclude`. */
export function routeFilter(include: readonly string[], exclude: readonly string[]): (name: string) => boolean {
  const [isIncluded, isExcluded] = [matcher(include), matcher(exclude)];
  return (name) => (include.length === 0 || isIncluded(name)) && !isExcluded(name);
}

function matcher(globs: readonly string[]): (name: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = picomatch(globs.map(comparable), { dot: true, nonegate: true, windows: false });
  return (name) => [name, withoutQuery(name)].some((spelling) => matches(comparable(spelling)));
}

/** Outer slashes do not count: `blog/*` matches `/blog/a/`. A first segment gives the root a name that `/**` matches. */
const comparable = (written: string): string =>
  ['root', ...written.split('/').filter((segment) => segment !== '' && segment !== '.')].join('/');
