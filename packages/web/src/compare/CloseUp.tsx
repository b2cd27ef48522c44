import type { Box } from '@difftool/core';
import type { VNode } from 'preact';
import { Icon } from '../ui/Icon.tsx';
import { Crop } from './Layer.tsx';
import type { Pair, Picture, Region } from './pair.ts';

const FRAME = { width: 240, height: 88 };
const CONTEXT = 16;
/** In the picture's pixels per pixel of the frame. Past the larger, a close-up shows no more than the page does. */
const [MIN_SCALE, MAX_SCALE] = [0.6, 2];

/** A small change before and after, at a size that can be read when the whole page cannot. */
export function CloseUp({ pair, region: { base, head } }: { pair: Pair; region: Region }): VNode | null {
  if (!base || !head || !pair.base || !pair.head) return null;
  const scale = Math.max(MIN_SCALE, (head.width + CONTEXT) / FRAME.width, (head.height + CONTEXT) / FRAME.height);
  if (scale > MAX_SCALE) return null;

  const [width, height] = [FRAME.width * scale, FRAME.height * scale];
  const frame = (name: string, picture: Picture, box: Box): VNode => {
    const x = Math.max(0, Math.min(box.x + (box.width - width) / 2, picture.width - width));
    const y = Math.max(0, Math.min(box.y + (box.height - height) / 2, picture.height - height));
    return (
      <div
        role="img"
        aria-label={`The change on ${name}`}
        style={{ width: `${FRAME.width}px`, aspectRatio: width / height }}
      >
        <Crop picture={picture} crop={{ x, y, width, height }} />
      </div>
    );
  };
  return (
    <div class="row close-up">
      {frame('base', pair.base, base)}
      <Icon name="arrow" />
      {frame('head', pair.head, head)}
    </div>
  );
}
