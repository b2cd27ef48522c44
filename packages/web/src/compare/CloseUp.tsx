import type { Box, SideName, Size } from '@difftool/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type CloseUpPlan, firstView, planCloseUp } from './close-up-plan.ts';
import { Layer } from './Layer.tsx';
import { layOut } from './layout.ts';
import { readingBox, regionBox } from './Marks.tsx';
import { type ImagePair, type Region, SIDES } from './pair.ts';
import { placed, placedCrop } from './placement.ts';
import { useDragToScroll } from './use-drag.ts';

const TITLES = { base: 'Before', head: 'After' };
const NOTHING = { inserted: 'base', removed: 'head', changed: null, faint: null, defect: null };

/** A change before and after, at a size that can be read when the whole page cannot. The frames scroll as one. */
export function CloseUp({ pair, region, room }: { pair: ImagePair; region: Region; room: Size }): VNode {
  const layout = useMemo(() => layOut(pair, true), [pair]);
  const box = readingBox(region, layout);
  const plan = planCloseUp({ box, sheet: layout, room, density: pair.density });
  const { frame, scale, area } = plan;
  const isCut = area.width * scale > frame.width + 1 || area.height * scale > frame.height + 1;

  const both = useRef<HTMLDivElement>(null);
  const scrollAll = (x: number, y: number): void =>
    both.current?.querySelectorAll('.frame').forEach((element) => element.scrollTo(x, y));
  useLayoutEffect(() => {
    const { x, y } = firstView(plan, box, region.detail);
    scrollAll(x, y);
  }, [region, scale, frame.width, frame.height]);

  function sheetOf(side: SideName): VNode | null {
    const picture = pair[side];
    const pieces = layout[side].filter(({ y, source }) => y < area.y + area.height && y + source.height > area.y);
    return (
      picture && (
        <div class="close-up-sheet" style={placedCrop(layout, area)}>
          <Layer name={`The change on ${side}`} picture={picture} pieces={pieces} sheet={layout} />
          <i class={`outline ${region.kind}`} style={placed(regionBox(region, layout, side), layout)} />
        </div>
      )
    );
  }

  return (
    <div class={plan.isStacked ? 'close-up stacked' : 'close-up'} ref={both}>
      {SIDES.map((side) => (
        <div key={side} style={{ width: `${frame.width}px` }}>
          <p class="row frame-label">
            <b>{TITLES[side]}</b>
            {NOTHING[region.kind] === side && <span class="muted truncate">Not there</span>}
            {isCut && side === 'head' && <span class="muted truncate grow more-hint">Drag to see more</span>}
          </p>
          <Frame plan={plan} title={TITLES[side]} isCut={isCut} onScroll={scrollAll}>
            {sheetOf(side)}
          </Frame>
        </div>
      ))}
    </div>
  );
}

interface FrameProps {
  plan: CloseUpPlan;
  title: string;
  isCut: boolean;
  onScroll: (x: number, y: number) => void;
  children: VNode | null;
}

function Frame({ plan: { frame, scale, area }, title, isCut, onScroll, children }: FrameProps): VNode {
  const element = useRef<HTMLDivElement | null>(null);
  const inPixels = ({ width, height }: Box): Record<string, string> => ({
    width: `${width * scale}px`,
    height: `${height * scale}px`,
  });
  return (
    <div
      ref={element}
      class={isCut ? 'frame cut' : 'frame'}
      role="group"
      aria-label={title}
      tabIndex={isCut ? 0 : undefined}
      style={{ height: `${frame.height}px` }}
      onScroll={({ currentTarget }) => onScroll(currentTarget.scrollLeft, currentTarget.scrollTop)}
      {...useDragToScroll(element)}
    >
      <div style={inPixels(area)}>{children}</div>
    </div>
  );
}
