import type { VNode } from 'preact';
import type { Mode } from './settings.ts';

/** The setting of each mode that has one. */
export const INITIAL_AMOUNTS = { highlight: 85, fade: 50, slider: 50, subtract: 1 };

export type Amounts = typeof INITIAL_AMOUNTS;

const RANGES = {
  highlight: { label: 'Strength of the highlight', min: 0, max: 100, ends: ['Base', 'Highlight'] },
  fade: { label: 'Opacity of head', min: 0, max: 100, ends: ['Base', 'Head'] },
  slider: { label: 'Position of the divider', min: 0, max: 100, ends: ['Base', 'Head'] },
  subtract: { label: 'Amplify the difference', min: 1, max: 32, ends: ['Exact', 'Amplified'] },
};

export function AmountControl(props: {
  mode: Mode;
  amounts: Amounts;
  onAmount: (amount: number) => void;
}): VNode | null {
  const { mode, amounts, onAmount } = props;
  if (mode === 'split') return null;
  const { label, min, max, ends } = RANGES[mode];
  return (
    <div class="amount row">
      {ends[0]}
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={amounts[mode]}
        onInput={(event) => onAmount(event.currentTarget.valueAsNumber)}
      />
      {ends[1]}
    </div>
  );
}
