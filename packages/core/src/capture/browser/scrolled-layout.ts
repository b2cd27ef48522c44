import type { Box } from '@difftool/diff';
import type { Agent } from '@difftool/injected';
import type { ScrolledContent } from '../../model/scrolled.ts';
import { coveredIn, inImage } from './covered.ts';

/** Where the lifted scrollers and their masks are in a picture of `area`. */
export function scrolledInImage(
  lifted: NonNullable<ReturnType<Agent['liftScrollers']>>,
  area: Box,
  scale: number,
): Pick<ScrolledContent, 'parts' | 'covered'> {
  const parts = lifted.parts.flatMap(({ box: whole, inSight, ...names }) => {
    const box = inImage(whole, area, scale);
    return box ? { ...names, box, inSight: inSight && inImage(inSight, area, scale) } : [];
  });
  const covered = coveredIn('mask', lifted.masks, area, scale);
  return { parts, covered };
}
