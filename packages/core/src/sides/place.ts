import path from 'node:path';
import { isInside, realPathOf } from '../files/paths.ts';
import type { Options } from '../options/schema.ts';
import type { SideName } from '../summary.ts';

/** A file or folder that is about to be read as a side. */
export interface Place {
  name: SideName;
  /** As the user wrote it. */
  label: string;
  real: string;
  /** The output folder, where it lies inside this one. */
  skip: string | null;
}

export function placeOf(name: SideName, label: string, options: Options): Place {
  const real = realPathOf(path.resolve(options.cwd, label));
  const out = realPathOf(path.resolve(options.cwd, options.out));
  return { name, label, real, skip: out !== real && isInside(real, out) ? out : null };
}

export const noteOnLinks = (place: Place, links: string[]): string[] =>
  links.length > 0
    ? [`${place.label} has symlinks that lead out of it and are not followed, such as ${links.slice(0, 3).join(', ')}.`]
    : [];
