import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Comparison } from '../compare/Comparison.tsx';
import type { ImagePair, Region } from '../compare/pair.ts';
import { RegionFacts } from '../compare/RegionFacts.tsx';
import type { ChangeSettings, Settings } from '../compare/settings.ts';
import { Badge } from '../ui/controls.tsx';
import { useKeys } from '../ui/events.ts';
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
      <span class="muted truncate">
        {count(diffPixels, 'pixel')} of {totalPixels.toLocaleString('en-US')}
      </span>
    </>
  );
}

interface ResultProps {
  pair: ImagePair;
  settings: Settings;
  onSettings: ChangeSettings;
}

export function Result(props: ResultProps): VNode {
  const { changes, diff } = props.pair;
  const [region, setRegion] = useState<Region | undefined>(undefined);
  // A recount has other changes, and so drops the selection.
  const selected = region && changes.includes(region) ? changes.indexOf(region) : null;

  function select(index: number | null): void {
    setRegion(changes[index ?? -1]);
    if (index !== null) props.onSettings({ position: null });
  }
  useKeys({ Escape: () => select(null) });

  const stepTo = (index: number): (() => void) | undefined => changes[index] && (() => select(index));
  const stepping =
    selected === null
      ? {
          label: diff ? count(changes.length, 'change') : 'Not counted',
          previous: stepTo(changes.length - 1),
          next: stepTo(0),
        }
      : { label: `${selected + 1} of ${changes.length}`, previous: stepTo(selected - 1), next: stepTo(selected + 1) };
  return (
    <Comparison {...props} recounts selected={selected} onSelect={select} stepping={stepping}>
      {region && <RegionFacts region={region} />}
    </Comparison>
  );
}
