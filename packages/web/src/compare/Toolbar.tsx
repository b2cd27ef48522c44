import type { SideName } from '@difftool/core';
import type { VNode } from 'preact';
import { IconButton } from '../ui/controls.tsx';
import { useKeys } from '../ui/events.ts';
import { capitalised } from '../ui/format.ts';
import { type ChangeSettings, type Mode, MODES, type Settings } from './settings.ts';
import type { Viewport } from './use-viewport.ts';

const ZOOM_STEP = Math.SQRT2;

interface ModePickerProps {
  /** Null stands for highlight's place. */
  mode: Mode | null;
  onSettings: ChangeSettings;
  /** For a pair with nothing to highlight: the side that takes that mode's place, or null if none does. */
  instead?: SideName | null;
}

export function ModePicker({ mode: shown, onSettings, instead }: ModePickerProps): VNode {
  useKeys(Object.fromEntries(MODES.map((mode, index) => [index + 1, () => onSettings({ mode })])));
  return (
    <div class="segments modes" role="group" aria-label="Mode">
      {MODES.map((mode) => (
        <button
          key={mode}
          aria-pressed={mode === (shown ?? 'highlight')}
          disabled={mode === 'highlight' && instead === null}
          onClick={() => onSettings({ mode })}
        >
          {capitalised((mode === 'highlight' && instead) || mode)}
        </button>
      ))}
    </div>
  );
}

export function Toggles(props: { settings: Settings; onSettings: ChangeSettings; canToggleLineUp: boolean }): VNode {
  const { settings, onSettings, canToggleLineUp } = props;
  const toggleLineUp = (): void => onSettings({ isLinedUp: !settings.isLinedUp });
  const toggleOutlines = (): void => onSettings({ hasOutlines: !settings.hasOutlines });
  useKeys({ a: toggleLineUp, o: toggleOutlines });
  return (
    <div class="cluster">
      <IconButton
        icon="align"
        label="Line up shifted content (a)"
        pressed={settings.isLinedUp}
        disabled={!canToggleLineUp}
        onClick={toggleLineUp}
      />
      <IconButton
        icon="outline"
        label="Outline the changes (o)"
        pressed={settings.hasOutlines}
        onClick={toggleOutlines}
      />
    </div>
  );
}

export function ZoomControls({ viewport }: { viewport: Viewport }): VNode {
  const zoomIn = (): void => viewport.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => viewport.zoomBy(1 / ZOOM_STEP);
  useKeys({ '+': zoomIn, '=': zoomIn, '-': zoomOut, 0: viewport.fit });
  return (
    <div class="cluster">
      <IconButton icon="minus" label="Zoom out (-)" onClick={zoomOut} />
      <button class="button figure zoom" title="Actual size, or fit (0)" onClick={viewport.toggleFit}>
        {Math.round(viewport.zoom * 100)}%
      </button>
      <IconButton icon="plus" label="Zoom in (+)" onClick={zoomIn} />
    </div>
  );
}

export interface Stepping {
  /** Such as "3 of 12", or what there is when nothing is selected. */
  label: string;
  /** Each is missing at its end. */
  previous?: () => void;
  next?: () => void;
}

export function ChangeStepper({ stepping: { label, previous, next } }: { stepping: Stepping }): VNode {
  useKeys({ n: next, p: previous });
  return (
    <div class="cluster">
      <IconButton icon="up" label="Previous change (p)" disabled={!previous} onClick={() => previous?.()} />
      <span class="figure muted position" role="status">
        {label}
      </span>
      <IconButton icon="down" label="Next change (n)" disabled={!next} onClick={() => next?.()} />
    </div>
  );
}
