import type { VNode } from 'preact';
import { IconButton } from '../ui/controls.tsx';
import { useKeys } from '../ui/events.ts';
import { capitalised, count } from '../ui/format.ts';
import { MODES, type Settings } from './settings.ts';
import type { Viewport } from './use-viewport.ts';

const ZOOM_STEP = Math.SQRT2;

interface SettingsProps {
  settings: Settings;
  onSettings: (settings: Settings) => void;
}

export function ModePicker({ settings, onSettings }: SettingsProps): VNode {
  useKeys(Object.fromEntries(MODES.map((mode, index) => [index + 1, () => onSettings({ ...settings, mode })])));
  return (
    <div class="segments modes" role="group" aria-label="Mode">
      {MODES.map((mode) => (
        <button key={mode} aria-pressed={mode === settings.mode} onClick={() => onSettings({ ...settings, mode })}>
          {capitalised(mode)}
        </button>
      ))}
    </div>
  );
}

export function Toggles({
  settings,
  onSettings,
  canToggleLineUp,
}: SettingsProps & { canToggleLineUp: boolean }): VNode {
  const toggleLineUp = (): void => onSettings({ ...settings, isLinedUp: !settings.isLinedUp });
  const toggleOutlines = (): void => onSettings({ ...settings, hasOutlines: !settings.hasOutlines });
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

interface StepperProps {
  selected: number | null;
  total: number;
  onStep: (direction: 1 | -1) => void;
}

export function ChangeStepper({ selected, total, onStep }: StepperProps): VNode {
  useKeys({ n: () => onStep(1), p: () => onStep(-1) });
  return (
    <div class="cluster">
      <IconButton icon="up" label="Previous change (p)" onClick={() => onStep(-1)} />
      <span class="figure muted position" role="status">
        {selected === null ? count(total, 'change') : `${selected + 1} of ${total}`}
      </span>
      <IconButton icon="down" label="Next change (n)" onClick={() => onStep(1)} />
    </div>
  );
}
