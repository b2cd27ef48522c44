import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { IconButton } from '../ui/controls.tsx';
import { AmountControl, INITIAL_AMOUNTS } from './AmountControl.tsx';
import { CloseUp } from './CloseUp.tsx';
import { hasShifts, layOut } from './layout.ts';
import { type Marking, Rail, regionBox } from './Marks.tsx';
import type { Pair } from './pair.ts';
import { Panes } from './Panes.tsx';
import { Scroller } from './Scroller.tsx';
import type { Settings } from './settings.ts';
import { ChangeStepper, ModePicker, Toggles, ZoomControls } from './Toolbar.tsx';
import { useViewport } from './use-viewport.ts';

interface ComparisonProps {
  pair: Pair;
  settings: Settings;
  onSettings: (settings: Settings) => void;
  /** An index in `pair.changes`. */
  selected: number | null;
  onSelect: (index: number | null) => void;
  onStep: (direction: 1 | -1) => void;
  /** Whether the owner compares afresh when `isLinedUp` changes. */
  recounts?: boolean;
  /** What is known about the selected change. It floats over the pictures. */
  children?: ComponentChildren;
}

/** A pair in the chosen mode, with its toolbar. The viewer and the report are both built round it. */
export function Comparison(props: ComparisonProps): VNode {
  const { pair, settings, onSettings, selected, onSelect } = props;
  const mode = pair.base && pair.head ? settings.mode : null;
  // diff.png was drawn lined up.
  const isLinedUp = settings.isLinedUp || mode === 'highlight';
  const canToggleLineUp = props.recounts || (hasShifts(pair) && mode !== 'highlight');
  const layout = useMemo(() => layOut(pair, isLinedUp), [pair, isLinedUp]);
  const viewport = useViewport(layout, mode === 'split' ? 2 : 1);
  const [amounts, setAmounts] = useState(INITIAL_AMOUNTS);
  const setAmount = (amount: number): void => setAmounts(mode ? { ...amounts, [mode]: amount } : amounts);
  const { hasOutlines } = settings;
  const marking: Marking = useMemo(
    () => ({ pair, layout, selected, onSelect, hasOutlines }),
    [pair, layout, selected, onSelect, hasOutlines],
  );
  const rail = useMemo(() => <Rail marking={marking} />, [marking]);

  const region = selected === null ? undefined : pair.changes[selected];
  useLayoutEffect(() => {
    if (region) viewport.reveal(regionBox(region, layout));
  }, [region, layout, viewport.paneWidth]);

  return (
    <section class="comparison" aria-label="Comparison">
      <div class="toolbar">
        {mode && <ModePicker settings={settings} onSettings={onSettings} />}
        <span class="grow wide-only" />
        <ChangeStepper selected={region ? selected : null} total={pair.changes.length} onStep={props.onStep} />
        {mode && <Toggles settings={settings} onSettings={onSettings} canToggleLineUp={canToggleLineUp} />}
        <ZoomControls viewport={viewport} />
      </div>
      <div class="stage">
        <Scroller viewport={viewport}>
          <Panes mode={mode} marking={marking} zoom={viewport.zoom} amounts={amounts} onAmount={setAmount} />
        </Scroller>
        {rail}
        <div class="floating">
          {region && (
            <div class="callout">
              <CloseUp pair={pair} region={region} />
              <div class="row callout-text">
                <div class="grow">{props.children}</div>
                <IconButton icon="close" label="Close the details of this change" onClick={() => onSelect(null)} />
              </div>
            </div>
          )}
          {mode && <AmountControl mode={mode} amounts={amounts} onAmount={setAmount} />}
        </div>
      </div>
    </section>
  );
}
