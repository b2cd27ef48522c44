import type { SideName, Size } from '@difftool/core';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised, dimensions } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { Layer } from './Layer.tsx';
import { wholeOf } from './layout.ts';
import { type Marking, Marks } from './Marks.tsx';
import { SIDES } from './pair.ts';
import { KIND_NAMES } from './RegionFacts.tsx';
import type { Amounts, Mode } from './settings.ts';

interface PanesProps {
  /** Null when there is only one side to show. */
  mode: Mode | null;
  /** That side, where the pair has both. */
  only?: SideName;
  marking: Marking;
  zoom: number;
  amounts: Amounts;
  onDivider: (percent: number) => void;
}

/** The five modes. */
export function Panes({ mode, only, marking, zoom, amounts, onDivider }: PanesProps): VNode {
  const { pair, layout } = marking;
  const layer = (side: SideName, style?: Record<string, string | number>): VNode | null =>
    pair[side] && (
      <Layer name={capitalised(side)} picture={pair[side]} pieces={layout[side]} sheet={layout} style={style} />
    );
  const sideLabel = (side: SideName): VNode => (
    <span key={side}>
      <b>{capitalised(side)}</b>
      <span class="muted">{pair[side] && dimensions(pair[side])}</span>
    </span>
  );
  const shared = { marking, zoom, label: SIDES.map(sideLabel) };

  switch (mode) {
    case null:
    case 'split':
      return (
        <>
          {SIDES.filter((side) => pair[side] && side === (only ?? side)).map((side) => (
            <Pane key={side} {...shared} side={side} label={sideLabel(side)}>
              {layer(side)}
            </Pane>
          ))}
        </>
      );
    case 'highlight': {
      const diff = pair.diff && { width: layout.width, height: layout.height, source: pair.diff };
      return (
        <Pane {...shared} label={<Legend marking={marking} />} hasRings={amounts.highlight > 0}>
          {layer('base')}
          {diff && (
            <Layer
              name="Differences"
              picture={diff}
              pieces={wholeOf(diff)}
              sheet={layout}
              style={{ opacity: amounts.highlight / 100 }}
            />
          )}
        </Pane>
      );
    }
    case 'fade':
      return (
        <Pane {...shared}>
          {layer('base')}
          {layer('head', { opacity: amounts.fade / 100 })}
        </Pane>
      );
    case 'subtract':
      return (
        <Pane {...shared} label={<span class="muted">Black where base and head are the same</span>}>
          <div class="layer clipped">
            <div class="subtract" style={subtractStyle(layout, zoom, amounts.subtract)}>
              {layer('base')}
              {layer('head')}
            </div>
          </div>
        </Pane>
      );
    case 'slider': {
      // Measured along the part of the sheet that is in view, so that panning never carries the divider away.
      const position = `calc(min(100%, var(--pane-width)) * ${amounts.slider / 100} - var(--pan))`;
      return (
        <Pane {...shared}>
          {layer('base')}
          {layer('head', { clipPath: `inset(0 0 0 ${position})` })}
          <Divider position={position} onMove={onDivider} />
        </Pane>
      );
    }
  }
}

/**
 * Subtracts at one pixel of the pictures to one of the screen, and scales the result. Scaled first, two sides that
 * are shifted would each round their own way, and every edge would show as a difference.
 */
function subtractStyle({ width, height }: Size, zoom: number, amplification: number): Record<string, string> {
  const scale = zoom * devicePixelRatio;
  return {
    width: `${width / devicePixelRatio}px`,
    height: `${height / devicePixelRatio}px`,
    transform: `scale(${scale})`,
    willChange: scale < 1 ? 'transform' : '',
    filter: amplification > 1 ? `brightness(${amplification})` : '',
  };
}

interface PaneProps {
  marking: Marking;
  zoom: number;
  side?: SideName;
  hasRings?: boolean;
  label: ComponentChildren;
  children: ComponentChildren;
}

function Pane({ marking, zoom, side, hasRings = false, label, children }: PaneProps): VNode {
  const { width, height } = marking.layout;
  // There may be thousands, and neither zooming nor a slider changes them.
  const marks = useMemo(() => <Marks marking={marking} side={side} hasRings={hasRings} />, [marking, side, hasRings]);
  return (
    <div class="pane">
      <div class="pane-label">{label}</div>
      <div class="sheet" style={{ width: `${width * zoom}px`, height: `${height * zoom}px` }}>
        {children}
        {marks}
      </div>
    </div>
  );
}

function Legend({ marking: { pair } }: { marking: Marking }): VNode {
  const kinds = Object.entries(KIND_NAMES).filter(([kind]) => pair.changes.some((change) => change.kind === kind));
  return (
    <>
      {kinds.map(([kind, name]) => (
        <span key={kind}>
          <i class={`swatch ${kind}`} />
          {name}
        </span>
      ))}
      {pair.ignored.length > 0 && (
        <span>
          <i class="swatch hatched" />
          Ignored
        </span>
      )}
      {kinds.length === 0 && <span class="muted">Base, with nothing highlighted</span>}
    </>
  );
}

/** For the pointer. The keyboard has the range input in `AmountControl`. */
function Divider({ position, onMove }: { position: string; onMove: (percent: number) => void }): VNode {
  function move(divider: HTMLElement, clientX: number): void {
    const [sheet, pane] = ['.sheet', '.pane'].map((selector) => divider.closest(selector)?.getBoundingClientRect());
    if (!sheet || !pane) return;
    const share = (clientX - Math.max(sheet.left, pane.left)) / Math.min(sheet.width, pane.width);
    onMove(Math.min(1, Math.max(0, share)) * 100);
  }
  return (
    <div
      class="divider"
      style={{ left: position }}
      onPointerDown={(event) => {
        // Otherwise the drag would pan as well.
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) =>
        currentTarget.hasPointerCapture(pointerId) && move(currentTarget, clientX)
      }
    >
      <span>
        <Icon name="grip" />
      </span>
    </div>
  );
}
