import type { Box, Size } from '@difftool/core';
import type { ReportRoute } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { placed, placedCrop } from '../compare/placement.ts';
import { Icon } from '../ui/Icon.tsx';
import { isDueTo } from './stops.ts';

/** As `.thumbnail` in report.css. */
const ASPECT = 16 / 10;
/** A browser decodes the whole of an image to show a part, so larger shots give way to review.png. */
const MAX_PIXELS = 12_000_000;
const MAX_OUTLINES = 30;

/** A full-width window on the page, at its top if `focus` is there, or else round `focus`. */
function windowOn(page: Size, focus: Box | undefined): Box {
  const height = page.width / ASPECT;
  const isBelowFirstScreen = focus && focus.y + Math.min(focus.height, height / 2) > height * 0.95;
  const top = isBelowFirstScreen ? focus.y - Math.max(height / 10, (height - focus.height) / 2) : 0;
  return { x: 0, y: Math.max(0, Math.min(top, page.height - height)), width: page.width, height };
}

/** The page at its largest change, or at the largest that the chosen cause made. */
export function Thumbnail({ route, causeIds }: { route: ReportRoute; causeIds: string[] }): VNode {
  const [hasFailed, setFailed] = useState(false);
  const changes = route.changes.filter((change) => isDueTo(change, causeIds)).toSorted((a, b) => b.pixels - a.pixels);
  const isOnHead = route.images.head && (changes[0]?.head || !changes[0] || !route.images.base);
  const side = route.error?.side ?? (isOnHead ? 'head' : 'base');
  const size = route[`${side}Size`];
  const shot = route.images[side];
  const isCropped = shot && size && size.width * size.height <= MAX_PIXELS;
  const address = isCropped ? shot : (route.images.review ?? (size ? null : shot));
  if (!address || hasFailed) {
    return (
      <span class={`thumbnail blank ${route.verdict}`}>
        <Icon name={route.status === 'error' ? 'fail' : 'image'} size={22} />
      </span>
    );
  }
  const crop = isCropped && windowOn(size, changes[0]?.[side] ?? undefined);
  return (
    <span class="thumbnail">
      <img
        src={address}
        alt=""
        loading="lazy"
        decoding="async"
        class={crop ? '' : 'whole'}
        style={crop ? placedCrop(size, crop) : {}}
        onError={() => setFailed(true)}
      />
      {crop &&
        changes
          .slice(0, MAX_OUTLINES)
          .map(
            ({ kind, [side]: box }, index) =>
              box && <i key={index} class={kind} style={placed({ ...box, y: box.y - crop.y }, crop)} />,
          )}
    </span>
  );
}
