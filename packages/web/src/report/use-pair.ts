import type { ReportRoute } from '@difftool/core/report/html';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { measure, type Pair, type Picture } from '../compare/pair.ts';

const LAYERS = ['base', 'head', 'diff'] as const;

/** A route's pictures, and the names of those that will not load. */
export function usePair(route: ReportRoute): { pair: Pair; broken: string[] } {
  // By address; null for an image that failed. Only what the summary does not already say is kept.
  const [measured, setMeasured] = useState<Map<string, Picture | null>>(new Map());
  useEffect(() => {
    for (const layer of LAYERS) {
      const address = route.images[layer];
      if (!address) continue;
      const keep = (picture: Picture | null): void => setMeasured((known) => new Map(known).set(address, picture));
      const isSizeKnown = layer === 'diff' || route[`${layer}Size`];
      measure(address).then(
        (picture) => isSizeKnown || keep(picture),
        () => keep(null),
      );
    }
  }, [route]);

  return useMemo(() => {
    const broken = LAYERS.filter((layer) => measured.get(route.images[layer] ?? '') === null);
    const picture = (side: 'base' | 'head'): Picture | null => {
      const [address, size] = [route.images[side], route[`${side}Size`]];
      if (!address || broken.includes(side)) return null;
      return size ? { ...size, source: address } : (measured.get(address) ?? null);
    };
    const diff = broken.includes('diff') ? null : route.images.diff;
    return { pair: { ...route, base: picture('base'), head: picture('head'), diff }, broken };
  }, [route, measured]);
}
