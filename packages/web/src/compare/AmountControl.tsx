import type { VNode } from 'preact';
import { AMOUNTS, type Amounts, type ChangeSettings } from './settings.ts';

export function AmountControl(props: { mode: keyof Amounts; amounts: Amounts; onSettings: ChangeSettings }): VNode {
  const { mode, amounts, onSettings } = props;
  const { label, min, max, ends } = AMOUNTS[mode];
  return (
    <div class="amount row">
      {ends[0]}
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={amounts[mode]}
        onInput={(event) => onSettings({ [mode]: event.currentTarget.valueAsNumber })}
      />
      {ends[1]}
    </div>
  );
}
