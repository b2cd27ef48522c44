import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Comparison } from '../compare/Comparison.tsx';
import type { Pair } from '../compare/pair.ts';
import { RegionFacts } from '../compare/RegionFacts.tsx';
import type { Settings } from '../compare/settings.ts';
import { Badge } from '../ui/controls.tsx';
import { count } from '../ui/format.ts';
import type { Counted } from './protocol.ts';

/** Two decimals, or two digits where that would round a change away. */
const share = new Intl.NumberFormat('en-US', {
  style: 'percent',
  maximumFractionDigits: 2,
  maximumSignificantDigits: 2,
  roundingPriority: 'morePrecision',
});

export function ChangedShare({ counted: { diffPixels, totalPixels, changes } }: { counted: Counted }): VNode {
  if (diffPixels === 0 && changes.length === 0) return <Badge tone="pass">No difference</Badge>;
  return (
    <>
      <span class="badge info">{share.format(diffPixels / totalPixels)} changed</span>
      <span class="muted truncate wide-only">
        {count(diffPixels, 'pixel')} of {totalPixels.toLocaleString('en-US')}
      </span>
    </>
  );
}

export function Result(props: { pair: Pair; settings: Settings; onSettings: (settings: Settings) => void }): VNode {
  const { changes } = props.pair;
  const [selected, setSelected] = useState<number | null>(null);
  const region = changes[selected ?? -1];

  function step(direction: 1 | -1): void {
    const from = selected ?? (direction === 1 ? -1 : 0);
    if (changes.length > 0) setSelected((from + direction + changes.length) % changes.length);
  }
  return (
    <Comparison {...props} recounts selected={selected} onSelect={setSelected} onStep={step}>
      {region && <RegionFacts region={region} />}
    </Comparison>
  );
}
