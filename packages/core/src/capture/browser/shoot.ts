import { isOneColour } from '@difftool/diff/node';
import type { ShotLayout, Snapshot } from '@difftool/injected';
import { ShotError } from '../../model/shot-error.ts';
import type { Shot } from '../../model/shot.ts';
import type { Box } from '../../model/summary.ts';
import { redactor } from '../../util/redactor.ts';
import type { ShotRequest } from '../provider.ts';
import { firstLineOf } from './failures.ts';
import type { Arrival } from './load/load-page.ts';
import { holdStill } from './rest/hold-still.ts';
import { givenContentOf, readinessOf } from './rest/readiness.ts';
import { screenshot, withinLimits } from './screenshot.ts';
import { type StylesheetCache, takeSnapshot } from './snapshot/index.ts';
import type { WatchedPage } from './watched-page.ts';

export interface ShootSetup {
  secrets: readonly string[];
  /** The side's address with its prefix. */
  sideUrl: URL;
  stylesheets: StylesheetCache;
  /** Gives back the visit's tab. */
  release: () => void;
}

/** Takes the shot of a page that is loaded. It stays as it is until the shot is released. */
export async function shoot(
  watched: WatchedPage,
  arrival: Arrival,
  request: ShotRequest,
  setup: ShootSetup,
): Promise<Shot> {
  const { scale, width, height } = request.variant.viewport;
  const { hide, element, story } = request;
  const given = givenContentOf(request);
  const readiness = given && (await watched.inTime(readinessOf(watched, given)));
  const layout = await watched.inTime(holdStill(watched, { mask: request.mask, hide, element, story }, scale));
  if (!layout.area && (arrival.status ?? 0) < 400 && !arrival.signInForm) {
    throw new ShotError(request.side, 'capture-failed', `Nothing visible matches the element "${request.element}".`);
  }
  const wanted = layout.area ?? { x: 0, y: 0, width, height };
  const area = withinLimits(wanted, scale);
  const notes = [...watched.notes, ...watched.traffic.notes(), ...notesOn(layout, wanted, area)];
  const png = await screenshot(watched, area, scale);

  const masks = inImage('mask', layout.masks, area, scale);
  const showsWholePage = request.element === null && !request.story && masks.length === 0;
  const redact = redactor(setup.secrets);
  const errors = [
    ...new Set([...watched.scriptErrors.list(redact), ...watched.traffic.failedData().map(redact)]),
  ].toSorted();
  const failedImages = watched.traffic.failedImages().map(redact);
  const placeholder = readiness && readiness.state !== 'ready' ? readiness.state : undefined;
  const isOnlyPlaceholder = !!placeholder && placeholder !== 'partly-loading' && !!readiness?.isWholePage;
  const isPlain = !layout.hasContent || (showsWholePage && (await isOneColour(png)));
  const blank = isOnlyPlaceholder || (isPlain && !request.allowPlaceholder);
  const mask = { selectors: request.mask, boxes: masks.map(({ box }) => box) };
  let snapshot: Promise<Snapshot | null> | undefined;
  let failure: string | undefined;
  let isReleased = false;
  return {
    png,
    page: {
      ...arrival,
      blank,
      ...(layout.randomCalls > 0 && { randomCalls: layout.randomCalls }),
      ...(placeholder && { placeholder }),
      ...(failedImages.length > 0 && { failedImages }),
      ...(errors.length > 0 && { mishaps: errors }),
      unmatchedSelectors: layout.unmatchedSelectors,
    },
    covered: [...masks, ...inImage('overlay', layout.overlays, area, scale)],
    notes,
    retryDelay: watched.traffic.retryDelay(),
    snapshot: () =>
      (snapshot ??= watched
        .inTime(
          takeSnapshot(watched.driver, { scale, area, mask, side: setup.sideUrl, stylesheets: setup.stylesheets }),
        )
        .catch((error: unknown) => {
          failure = firstLineOf(error);
          return null;
        })),
    snapshotFailure: () => failure,
    release() {
      if (isReleased) return;
      isReleased = true;
      // The tab goes to another route only once a snapshot that is under way has been taken.
      if (snapshot) void snapshot.then(setup.release);
      else setup.release();
      snapshot ??= Promise.resolve(null);
    },
  };
}

function notesOn({ covering, unseen }: ShotLayout, wanted: Box, area: Box): string[] {
  const isCut = area.width < wanted.width || area.height < wanted.height;
  const more = unseen.length - 1;
  const others = more > 0 ? ` ${more} more ${more === 1 ? 'scroller hides' : 'scrollers hide'} content too.` : '';
  return [
    ...covering.map(
      (selector) =>
        `The fixed element ${selector} covers more than a third of the first screen. If it is in the way, use --hide.`,
    ),
    ...unseen
      .slice(0, 1)
      .map(
        ({ selector, pixels }) =>
          `${selector} scrolls on its own, and ${pixels} px of it are not in the shot.${others}`,
      ),
    ...(isCut
      ? [
          `The page is ${wanted.width}x${wanted.height} px, too large for one image, and was cut to ${area.width}x${area.height}.`,
        ]
      : []),
  ];
}

/** The parts of the boxes that the image shows, in its pixels. */
function inImage(reason: 'mask' | 'overlay', found: ShotLayout['masks'], area: Box, scale: number): Shot['covered'] {
  return found.flatMap(({ selector, box }) => {
    const x = Math.floor(Math.max(0, box.x - area.x) * scale);
    const y = Math.floor(Math.max(0, box.y - area.y) * scale);
    const width = Math.ceil(Math.min(area.width, box.x + box.width - area.x) * scale) - x;
    const height = Math.ceil(Math.min(area.height, box.y + box.height - area.y) * scale) - y;
    return width > 0 && height > 0 ? { reason, selector, box: { x, y, width, height } } : [];
  });
}
