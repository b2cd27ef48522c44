import type { SideName } from '@difftool/core';
import { useState } from 'preact/hooks';
import { SIDES } from '../compare/pair.ts';
import { useWindowEvent } from '../ui/events.ts';
import type { ParamChanges } from '../ui/params.ts';
import type { Source } from './load.ts';

export type Sources = Record<SideName, Source | null>;

/** What each side shows. An address lives in the page's own; a file stays in memory and never enters it. */
export function useSources(
  params: URLSearchParams,
  setParams: (changes: ParamChanges) => void,
): [Sources, (chosen: Partial<Sources>) => void] {
  const [files, setFiles] = useState<Record<string, File | null>>({});
  const sources = {
    base: files.base ?? (params.get('base') || null),
    head: files.head ?? (params.get('head') || null),
  };

  function choose(chosen: Partial<Sources>): void {
    for (const [side, source] of Object.entries(chosen)) {
      setFiles((known) => ({ ...known, [side]: source instanceof File ? source : null }));
      setParams({ [side]: typeof source === 'string' ? source : null });
    }
  }

  function take(event: Event, [first, second]: File[], fallback: SideName): void {
    if (!first) return;
    event.preventDefault();
    const zone = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-side]') : null;
    const side = SIDES.find((name) => name === zone?.dataset.side) ?? fallback;
    choose(second ? { base: first, head: second } : { [side]: first });
  }
  // Without this the browser would leave the page to show a dropped file.
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) =>
    take(event, [...(event.dataTransfer?.files ?? [])], event.clientX < innerWidth / 2 ? 'base' : 'head'),
  );
  useWindowEvent('paste', (event) =>
    take(event, [...(event.clipboardData?.files ?? [])], sources.base ? 'head' : 'base'),
  );

  return [sources, choose];
}
