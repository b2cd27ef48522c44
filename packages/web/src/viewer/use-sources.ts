import type { SideName } from '@difftool/core';
import { useState } from 'preact/hooks';
import { SIDES } from '../compare/pair.ts';
import { useWindowEvent } from '../ui/events.ts';
import { type ParamChanges, useParams } from '../ui/params.ts';
import type { Source } from './load.ts';

export type Sources = Record<SideName, Source | null>;

export interface Chosen {
  sources: Sources;
  /** How often each side was chosen. Choosing the same address again loads it again. */
  attempts: Record<SideName, number>;
  choose: (chosen: Partial<Sources>) => void;
}

/** Servers refuse a long query, but are never sent what follows the `#`. */
const MOST_IN_QUERY = 2000;

/** What each side shows. An address lives in the page's own; a file stays in memory and never enters it. */
export function useSources(params: URLSearchParams, setParams: (changes: ParamChanges) => void): Chosen {
  const [hash, setHash] = useParams('hash');
  const [files, setFiles] = useState<Record<string, File | null>>({});
  const [attempts, setAttempts] = useState({ base: 0, head: 0 });
  const sourceOf = (side: SideName): Source | null => files[side] ?? (hash.get(side) || params.get(side) || null);
  const sources = { base: sourceOf('base'), head: sourceOf('head') };

  function choose(chosen: Partial<Sources>): void {
    for (const side of SIDES.filter((name) => name in chosen)) {
      const source = chosen[side];
      const address = typeof source === 'string' ? source : '';
      const isLong = encodeURIComponent(address).length > MOST_IN_QUERY;
      setFiles((known) => ({ ...known, [side]: source instanceof File ? source : null }));
      setAttempts((known) => ({ ...known, [side]: known[side] + 1 }));
      setParams({ [side]: isLong ? null : address });
      setHash({ [side]: isLong ? address : null });
    }
  }

  function take(event: Event, [first, second]: File[], zones: string, fallback: SideName): void {
    if (!first) return;
    event.preventDefault();
    const zone = event.target instanceof Element && event.target.closest(zones)?.closest('[data-side]');
    const side = SIDES.find((name) => zone && name === zone.getAttribute('data-side')) ?? fallback;
    choose(second ? { base: first, head: second } : { [side]: first });
  }
  // Without this the browser would leave the page to show a dropped file.
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) =>
    take(
      event,
      [...(event.dataTransfer?.files ?? [])],
      '[data-side]',
      event.clientX < innerWidth / 2 ? 'base' : 'head',
    ),
  );
  // Only a field says where a paste should go. A side's button keeps the focus just because it was used last.
  useWindowEvent('paste', (event) =>
    take(event, [...(event.clipboardData?.files ?? [])], 'input:focus', sources.base ? 'head' : 'base'),
  );

  return { sources, attempts, choose };
}
