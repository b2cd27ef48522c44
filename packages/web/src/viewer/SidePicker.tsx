import type { SideName } from '@difftool/core';
import type { ViewerData } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isHuge } from '../compare/strips.ts';
import { IconButton, Notice } from '../ui/controls.tsx';
import { useWindowEvent } from '../ui/events.ts';
import { capitalised } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import type { Loaded, Source } from './load.ts';

interface SidePickerProps {
  side: SideName;
  source: Source | null;
  loaded: Loaded | undefined;
  problem: string | undefined;
  /** The images of the folder that `difftool view` serves. */
  offered: ViewerData['images'];
  onChoose: (source: Source | null) => void;
}

const ROLES = { base: 'Before', head: 'After' };

export function SidePicker(props: SidePickerProps): VNode {
  const { side, source, loaded, problem, onChoose } = props;
  const [isDropTarget, setDropTarget] = useState(false);
  const fileInput = useRef<HTMLInputElement>(null);
  const preview = loaded?.picture && !isHuge(loaded.picture) && loaded.picture.source;
  const pickFile = (): void => fileInput.current?.click();
  return (
    <section
      class={isDropTarget ? 'side-picker drop-target' : 'side-picker'}
      aria-label={capitalised(side)}
      data-side={side}
      onDragOver={() => setDropTarget(true)}
      onDragLeave={() => setDropTarget(false)}
      onDrop={() => setDropTarget(false)}
    >
      <h2>
        {capitalised(side)} <span class="muted">{ROLES[side]}</span>
      </h2>
      <div class="drop-zone" onClick={pickFile}>
        {typeof preview === 'string' ? (
          <img src={preview} alt={`The ${side} image`} loading="lazy" />
        ) : (
          <>
            <Icon name="image" size={28} />
            {source && !loaded ? 'Loading…' : loaded?.bytes && !problem ? 'Loaded' : 'Drop or paste an image'}
          </>
        )}
      </div>
      <div class="row source">
        <AddressField {...props} />
        <button class="button outlined" aria-label={`Choose a file for ${side}`} onClick={pickFile}>
          File…
        </button>
        {source && <IconButton icon="close" label={`Clear ${side}`} onClick={() => onChoose(null)} />}
        <input
          ref={fileInput}
          type="file"
          accept="image/*"
          hidden
          onChange={({ currentTarget: input }) => {
            onChoose(input.files?.[0] ?? source);
            // So that picking the same file again, after it was saved anew, counts as a change.
            input.value = '';
          }}
        />
      </div>
      {props.offered.length > 0 && <FolderChoice {...props} />}
      {problem && (
        <Notice tone={loaded?.picture && !loaded.bytes ? 'warning' : 'fail'} title={`Cannot read the ${side} image`}>
          {problem}
        </Notice>
      )}
    </section>
  );
}

function AddressField({ side, source, onChoose }: SidePickerProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // Not a controlled input: a render while the user types must not put the old address back.
  useLayoutEffect(() => {
    if (input.current) input.current.value = typeof source === 'string' ? source : '';
  }, [source]);

  const commit = (): void => onChoose(input.current?.value.trim() || null);
  // A new address moves things about. Done at the press that takes the focus away, that would make its click miss.
  const press = useRef({ isDown: false, hasEdit: false });
  useWindowEvent('pointerdown', () => (press.current.isDown = true));
  const release = (): void => {
    if (press.current.hasEdit) commit();
    press.current = { isDown: false, hasEdit: false };
  };
  useWindowEvent('pointerup', release);
  useWindowEvent('pointercancel', release);
  function leave(): void {
    if (input.current?.value.trim() === (typeof source === 'string' ? source : '')) return;
    if (press.current.isDown) press.current.hasEdit = true;
    else commit();
  }
  return (
    <label class={source instanceof File ? 'field grow has-file' : 'field grow'}>
      <Icon name={source instanceof File ? 'image' : 'link'} />
      <input
        ref={input}
        inputMode="url"
        spellcheck={false}
        aria-label={`Address of ${side}`}
        placeholder={source instanceof File ? source.name : 'https://…/image.png'}
        onKeyDown={({ key, currentTarget }) =>
          key === 'Enter' && (currentTarget.value || !(source instanceof File)) && commit()
        }
        onBlur={leave}
      />
    </label>
  );
}

function FolderChoice({ side, source, offered, onChoose }: SidePickerProps): VNode {
  const options = useMemo(
    () =>
      offered.map(({ name, address }) => (
        <option key={address} value={address}>
          {name}
        </option>
      )),
    [offered],
  );
  const chosen = offered.find(({ address }) => address === source)?.address ?? '';
  return (
    <label class="field folder-choice">
      <select
        aria-label={`Image in the folder for ${side}`}
        value={chosen}
        onChange={(event) => onChoose(event.currentTarget.value || null)}
      >
        <option value="">Pick from the folder…</option>
        {options}
      </select>
    </label>
  );
}
