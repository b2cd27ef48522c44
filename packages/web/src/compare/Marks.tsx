import type { Box, SideName } from '@difftool/core';
import { ringAround, union } from '@difftool/diff';
import type { VNode } from 'preact';
import { type Layout, placeBox } from './layout.ts';
import type { ImagePair, Region } from './pair.ts';
import { placed } from './placement.ts';

export interface Marking {
  pair: ImagePair;
  layout: Layout;
  selected: number | null;
  onSelect: (index: number | null) => void;
  hasOutlines: boolean;
}

type Area = Pick<Region, SideName>;

/** Where an area is drawn: as `side` has it, or else as the other side does. */
export function regionBox(area: Area, layout: Layout, side: SideName = 'head'): Box {
  const source = area[side] ? side : side === 'head' ? 'base' : 'head';
  return placeBox(area[source] ?? { x: 0, y: 0, width: 0, height: 0 }, layout[source]);
}

/** The part of the sheet to show of a change: all that it takes on either side. */
export const readingBox = (region: Region, layout: Layout): Box =>
  union(regionBox(region, layout, 'base'), regionBox(region, layout, 'head'));

export const IGNORED_BECAUSE = { unstable: 'Changes on every load', mask: 'Masked', overlay: 'Overlay taken away' };

interface MarksProps {
  marking: Marking;
  side?: SideName;
  /** Whether diff.png lies underneath. Its ring is then all the outline that a slight change needs. */
  hasRings: boolean;
}

/** The changes and the ignored areas: those of one side, or of both when they share a pane. */
export function Marks({ marking, side, hasRings }: MarksProps): VNode {
  const { pair, layout, selected, onSelect, hasOutlines } = marking;
  const isShown = (area: Area): boolean => Boolean(side ? area[side] : (area.base ?? area.head));
  const styleOf = (area: Area): Record<string, string> => placed(regionBox(area, layout, side), layout);
  const ringOf = (change: Region): Box | null =>
    hasRings && change.kind !== 'defect' ? ringAround(regionBox(change, layout), change.pixels) : null;
  return (
    <div class={hasOutlines ? 'marks outlined' : 'marks'}>
      {pair.ignored.filter(isShown).map((area, index) => (
        <div
          key={`ignored-${index}`}
          class={`ignored ${area.reason}`}
          style={styleOf(area)}
          title={`${IGNORED_BECAUSE[area.reason]}: ${area.selector}`}
        />
      ))}
      {pair.changes.map(
        (change, index) =>
          isShown(change) && (
            <button
              key={index}
              class={`region ${change.kind}${ringOf(change) ? ' ringed' : ''}`}
              style={placed(ringOf(change) ?? regionBox(change, layout, side), layout)}
              // The keyboard steps through the changes with n and p; a tab stop for each would be a trap.
              tabIndex={-1}
              aria-label={change.kind === 'defect' ? 'Defect' : `Change ${index + 1}`}
              aria-pressed={index === selected}
              onClick={() => onSelect(index === selected ? null : index)}
            />
          ),
      )}
    </div>
  );
}

/** The whole page's height in a strip, with a tick for each change. */
export function Rail({ marking: { pair, layout, selected, onSelect } }: { marking: Marking }): VNode {
  return (
    <div class="rail wide-only" aria-hidden="true">
      {pair.changes.map((change, index) => {
        const { top, height } = placed(regionBox(change, layout), layout);
        return (
          <i
            key={index}
            class={change.kind}
            data-selected={index === selected}
            style={{ top, height }}
            onClick={() => onSelect(index)}
          />
        );
      })}
    </div>
  );
}
