import type { VNode } from 'preact';
import { count, dimensions } from '../ui/format.ts';
import type { Region } from './pair.ts';

export const KIND_NAMES = {
  changed: 'Changed',
  faint: 'Faint change',
  inserted: 'Inserted',
  removed: 'Removed',
  defect: 'Defect',
};

/** `places` counts the regions that this one stands for. */
export function RegionFacts({ region, places = 1 }: { region: Region; places?: number }): VNode {
  const box = region.head ?? region.base;
  return (
    <span class="row region-facts">
      <i class={`swatch ${region.kind}`} />
      <b>{KIND_NAMES[region.kind]}</b>
      <span class="muted truncate" title={count(region.pixels, 'pixel')}>
        {places > 1 ? `in ${places} places` : box && `${dimensions(box)} at ${box.x}, ${box.y}`}
      </span>
    </span>
  );
}
