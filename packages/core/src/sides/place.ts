import path from 'node:path';
import { isInside, realPathOf, withForwardSlashes } from '../util/files/paths.ts';
import type { Options } from '../options/schema.ts';
import type { SideName } from '../model/summary.ts';
import { splitPrefix } from '../model/side-prefix.ts';

/** A file or folder that is about to be read as a side. */
export interface Place {
  name: SideName;
  /** As the user wrote it. */
  label: string;
  real: string;
  /** The output folder, where it lies inside this one. */
  skip: string | null;
  /** The other side, where it lies inside this one, as a relative path with forward slashes. */
  otherSide: string | null;
}

export function placeOf(name: SideName, label: string, options: Options): Place {
  const resolve = (written: string): string => realPathOf(path.resolve(options.cwd, written));
  const real = resolve(label);
  const ifInside = (target: string): string | null => (target !== real && isInside(real, target) ? target : null);
  const other = name === 'base' ? options.head : (options.baseline ?? options.base);
  const nested = other && ifInside(resolve(splitPrefix(other).rest));
  const otherSide = nested ? withForwardSlashes(path.relative(real, nested)) : null;
  return { name, label, real, skip: ifInside(resolve(options.out)), otherSide };
}

export const noteOnLinks = (place: Place, links: string[]): string[] =>
  links.length > 0
    ? [`${place.label} has symlinks that lead out of it and are not followed, such as ${links.slice(0, 3).join(', ')}.`]
    : [];
