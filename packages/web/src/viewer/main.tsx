import '../ui/theme.css';
import '../compare/compare.css';
import './viewer.css';
import type { SideName } from '@difftool/core';
import type { ViewerData } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { ImagePair } from '../compare/pair.ts';
import { COMPARISON_SHORTCUTS, readNumber, readSettings, settingsParams } from '../compare/settings.ts';
import { Badge, Empty, IconButton, Notice } from '../ui/controls.tsx';
import { mount, pageData } from '../ui/mount.ts';
import { useParams } from '../ui/params.ts';
import { TopBar } from '../ui/TopBar.tsx';
import type { Loaded } from './load.ts';
import { ChangedShare, Result } from './Result.tsx';
import { SidePicker } from './SidePicker.tsx';
import { useComparison, useLoaded } from './use-comparison.ts';
import { useSources } from './use-sources.ts';

/** pixelmatch's own, and the CLI's. */
const PIXEL_THRESHOLD = 0.1;

/** When a side's pixels may not be read, both can still be layered. */
const uncountedPair = (base: Loaded | undefined, head: Loaded | undefined): ImagePair | null =>
  base?.picture && head?.picture && !(base.bytes && head.bytes)
    ? { base: base.picture, head: head.picture, diff: null, changes: [], bands: [], ignored: [], density: 1 }
    : null;

function Viewer({ offered }: { offered: ViewerData['images'] }): VNode {
  const [params, setParams] = useParams('search');
  const settings = readSettings(params);
  const { sources, attempts, choose } = useSources(params, setParams);
  const sides = { base: useLoaded(sources.base, attempts.base), head: useLoaded(sources.head, attempts.head) };
  const pixelThreshold = readNumber(params.get('pixel-threshold'), 0, 1) ?? PIXEL_THRESHOLD;
  const outcome = useComparison(sides, { align: settings.isLinedUp, pixelThreshold });
  const [compared, failure] = outcome && 'problem' in outcome ? [null, outcome] : [outcome, null];
  const uncounted = useMemo(() => uncountedPair(sides.base, sides.head), [sides.base, sides.head]);
  const isWorking = !outcome && sources.base && sources.head && !sides.base?.problem && !sides.head?.problem;
  // The last pair stays, dimmed, until the next is ready, and with it the zoom, the place and the toolbar.
  const last = useRef<ImagePair | null>(null);
  const pair = (last.current = compared?.pair ?? uncounted ?? (isWorking ? last.current : null));
  const progress = isWorking && (sides.base && sides.head ? 'Comparing…' : 'Loading…');
  const isStart = !pair && !isWorking;

  const picker = (side: SideName): VNode => (
    <SidePicker
      side={side}
      source={sources[side]}
      loaded={sides[side]}
      problem={failure?.side === side ? failure.problem : sides[side]?.problem}
      offered={offered}
      onChoose={(source) => choose({ [side]: source })}
    />
  );
  return (
    <>
      <TopBar shortcuts={[...COMPARISON_SHORTCUTS, ['Drop the selection', 'Esc']]}>
        <span class="row share" role="status">
          {compared && <ChangedShare counted={compared.counted} />}
          {uncounted && <Badge tone="warning">Not counted</Badge>}
          {pair && progress}
        </span>
        {!isStart && (
          <label class="row threshold muted" title="How far a pixel's colour may differ, from 0 to 1">
            Pixel threshold
            <span class="field">
              <input
                type="number"
                min={0}
                max={1}
                step={0.05}
                defaultValue={pixelThreshold}
                onChange={({ currentTarget }) => setParams({ 'pixel-threshold': currentTarget.value })}
              />
            </span>
          </label>
        )}
      </TopBar>
      <main class={isStart ? 'viewer start' : 'viewer comparing'} aria-busy={Boolean(isWorking)}>
        <div class={isStart ? 'pitch' : 'unseen'}>
          <h1>Compare two images</h1>
          <p class="muted">See what changed, to the pixel. Your files never leave this browser.</p>
        </div>
        <div class="pickers">
          {picker('base')}
          <IconButton
            icon="swap"
            label="Swap the sides"
            onClick={() => choose({ base: sources.head, head: sources.base })}
          />
          {picker('head')}
        </div>
        {failure?.side === null && (
          <Notice tone="fail" title="Cannot compare the images">
            {failure.problem}
          </Notice>
        )}
        {pair && <Result pair={pair} settings={settings} onSettings={(next) => setParams(settingsParams(next))} />}
        {!pair && isWorking && (
          <Empty icon="image">
            <p role="status">{progress}</p>
          </Empty>
        )}
      </main>
    </>
  );
}

mount(<Viewer offered={(pageData() as ViewerData | null)?.images ?? []} />);
