import type { SideName, Size } from '@difftool/core';
import type { ReportRoute } from '@difftool/core/portable';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadImage, measure, type ImagePair, type Picture, type Region, SIDES } from '../compare/pair.ts';
import { isHuge, stripBox, type Strips } from '../compare/strips.ts';
import { densityOf } from './routes.ts';

const LAYERS = ['base', 'head', 'diff'] as const;

/** A route's pictures, and the names of those that will not load. */
export function usePair(route: ReportRoute): { pair: ImagePair; broken: string[] } {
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

  const leaving = useMemo(() => new AbortController(), [route, measured]);
  useEffect(() => () => leaving.abort(), [leaving]);

  return useMemo(() => {
    const broken = LAYERS.filter((layer) => measured.get(route.images[layer] ?? '') === null);
    const sizeOf = (side: SideName): Size | null =>
      route[`${side}Size`] ?? measured.get(route.images[side] ?? '') ?? null;
    const hasHugeSide = SIDES.map(sizeOf).some((size) => size && isHuge(size));
    const sourceOf = (layer: (typeof LAYERS)[number]): Picture['source'] | null => {
      const address = broken.includes(layer) ? null : route.images[layer];
      if (!address || !hasHugeSide) return address;
      return stripsOf(address, leaving.signal, () => setMeasured((known) => new Map(known).set(address, null)));
    };
    const picture = (side: SideName): Picture | null => {
      const [source, size] = [sourceOf(side), sizeOf(side)];
      return source && size ? { ...size, source } : null;
    };
    // The defects follow the changes, so that a change keeps its index.
    const defects = route.defects.map(({ box }): Region => ({
      kind: 'defect',
      base: null,
      head: box,
      pixels: box.width * box.height,
    }));
    const pictures = { base: picture('base'), head: picture('head'), diff: sourceOf('diff') };
    return {
      pair: { ...route, ...pictures, changes: [...route.changes, ...defects], density: densityOf(route) },
      broken,
    };
  }, [route, measured, leaving]);
}

/**
 * A browser decodes bytes on another thread, but an `<img>` on the page's own. Only a served report can have the bytes,
 * and only of its own origin's images.
 */
async function undecoded(address: string): Promise<ImageBitmapSource> {
  const isReadable = location.protocol !== 'file:' && new URL(address, location.href).origin === origin;
  return isReadable ? (await fetch(address)).blob() : loadImage(address);
}

/** Decodes an image once, when it is first shown, and keeps it until `signal` aborts. One that loads may still be too large to decode. */
function stripsOf(address: string, signal: AbortSignal, onFailure: () => void): Strips {
  let decoded: Promise<ImageBitmap> | undefined;
  async function decode(): Promise<ImageBitmap> {
    const image = await undecoded(address);
    signal.throwIfAborted();
    const whole = await createImageBitmap(image);
    signal.addEventListener('abort', () => whole.close());
    return whole;
  }
  return async (index) => {
    const whole = await (decoded ??= decode().catch((error: unknown) => {
      if (!signal.aborted) onFailure();
      throw error;
    }));
    const { x, y, width, height } = stripBox(whole, index);
    return createImageBitmap(whole, x, y, width, height);
  };
}
