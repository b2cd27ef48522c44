import type { Size } from '@difftool/core';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { IconButton } from '../ui/controls.tsx';
import { useKeys } from '../ui/events.ts';
import { useRemembered } from '../ui/remembered.ts';
import { useInnerSize } from '../ui/use-size.ts';
import { CloseUp } from './CloseUp.tsx';
import type { ImagePair, Region } from './pair.ts';

/** As `.inspector` in compare.css has it: the room round its content, and between its two parts. */
const PADDING = 10;
/** What is left to the whole page above the close-up: a share of the height, and at least so many pixels. */
const PAGE = { share: 0.3, least: 104 };

interface InspectorProps {
  pair: ImagePair;
  region: Region;
  /** The size of the pictures and the inspector together. */
  stage: Size;
  onClose: () => void;
  children: ComponentChildren;
}

/** The selected change, close up and in words. It lies below the pictures, so it never covers the change. */
export function Inspector({ pair, region, stage, onClose, children }: InspectorProps): VNode {
  const [isEnlarged, setEnlarged] = useRemembered('enlarged close-up', false);
  useKeys({ e: () => setEnlarged(!isEnlarged) });
  const text = useRef<HTMLDivElement>(null);
  const taken = useInnerSize(text).height + 3 * PADDING;
  const forPage = isEnlarged ? 0 : Math.max(PAGE.least, stage.height * PAGE.share);
  const room = { width: stage.width - 2 * PADDING, height: stage.height - forPage - taken };
  return (
    <div class={isEnlarged ? 'inspector enlarged' : 'inspector'}>
      {pair.base && pair.head && stage.width > 0 && <CloseUp pair={pair} region={region} room={room} />}
      <div class="row inspector-text" ref={text}>
        <div class="grow" tabIndex={0} role="group" aria-label="This change">
          {children}
        </div>
        <IconButton
          icon="enlarge"
          label="Enlarge the close-up (e)"
          pressed={isEnlarged}
          onClick={() => setEnlarged(!isEnlarged)}
        />
        <IconButton icon="close" label="Close the details of this change (Esc)" onClick={onClose} />
      </div>
    </div>
  );
}
