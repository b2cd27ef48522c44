import type { SideName } from '@difftool/core';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useInnerSize } from '../ui/use-size.ts';
import { AmountControl } from './AmountControl.tsx';
import { Inspector } from './Inspector.tsx';
import { hasShifts, layOut } from './layout.ts';
import { type Marking, Rail, readingBox } from './Marks.tsx';
import type { ImagePair } from './pair.ts';
import { Panes } from './Panes.tsx';
import { Scroller } from './Scroller.tsx';
import type { ChangeSettings, Mode, Settings } from './settings.ts';
import { ChangeStepper, ModePicker, type Stepping, Toggles, ZoomControls } from './Toolbar.tsx';
import { useViewport } from './use-viewport.ts';

interface ComparisonProps {
  pair: ImagePair;
  settings: Settings;
  onSettings: ChangeSettings;
  /** An index in `pair.changes`. */
  selected: number | null;
  onSelect: (index: number | null) => void;
  /** For an owner that has no stepper of its own. */
  stepping?: Stepping;
  /** Whether the owner compares afresh when `isLinedUp` changes. */
  recounts?: boolean;
  /** A side that is broken. There is nothing to highlight, so it is shown alone in that mode's place. */
  brokenSide?: SideName;
  /** What is known about the selected change. */
  children?: ComponentChildren;
}

/** Null shows one side alone. */
function modeFor({ pair, settings: { mode }, brokenSide }: ComparisonProps): Mode | null {
  if (!pair.base || !pair.head || (mode === 'highlight' && brokenSide)) return null;
  return mode === 'highlight' && !pair.diff ? 'split' : mode;
}

/** A pair in the chosen mode, with its toolbar. The viewer and the report are both built round it. */
export function Comparison(props: ComparisonProps): VNode {
  const { pair, settings, onSettings, selected, onSelect, brokenSide } = props;
  const mode = modeFor(props);
  // diff.png was drawn lined up, and an owner that recounts gives no bands unless they are wanted.
  const isLinedUp = settings.isLinedUp || mode === 'highlight' || props.recounts === true;
  const canToggleLineUp = props.recounts || (hasShifts(pair) && mode !== 'highlight');
  const layout = useMemo(() => layOut(pair, isLinedUp), [pair, isLinedUp]);
  const region = selected === null ? undefined : pair.changes[selected];
  const focus = useMemo(() => (region ? readingBox(region, layout) : null), [region, layout]);
  const viewport = useViewport({ layout, panes: mode === 'split' ? 2 : 1, focus, settings, onSettings });
  const { hasOutlines } = settings;
  const select = useRef(onSelect);
  select.current = onSelect;
  const marking: Marking = useMemo(
    () => ({ pair, layout, selected, onSelect: (index) => select.current(index), hasOutlines }),
    [pair, layout, selected, hasOutlines],
  );
  const rail = useMemo(() => <Rail marking={marking} />, [marking]);

  const stage = useRef<HTMLDivElement>(null);
  const stageSize = useInnerSize(stage);
  // On a narrow screen the page itself scrolls, and the list of changes is below the pictures.
  useLayoutEffect(() => {
    if (region) stage.current?.scrollIntoView({ block: 'nearest' });
  }, [region]);

  return (
    <section class="comparison" aria-label="Comparison">
      <div class="toolbar">
        {pair.base && pair.head && (
          <ModePicker mode={mode} onSettings={onSettings} instead={pair.diff ? undefined : (brokenSide ?? null)} />
        )}
        <span class="grow wide-only" />
        {props.stepping && <ChangeStepper stepping={props.stepping} />}
        {mode && <Toggles settings={settings} onSettings={onSettings} canToggleLineUp={canToggleLineUp} />}
        <ZoomControls viewport={viewport} />
      </div>
      <div class="stage" ref={stage}>
        <div class="whole">
          <Scroller viewport={viewport}>
            <Panes
              mode={mode}
              only={mode ? undefined : brokenSide}
              marking={marking}
              zoom={viewport.zoom}
              amounts={settings}
              onDivider={(slider) => onSettings({ slider })}
            />
          </Scroller>
          {rail}
          {mode && mode !== 'split' && <AmountControl mode={mode} amounts={settings} onSettings={onSettings} />}
        </div>
        {region && (
          <Inspector pair={pair} region={region} stage={stageSize} onClose={() => onSelect(null)}>
            {props.children}
          </Inspector>
        )}
      </div>
    </section>
  );
}
