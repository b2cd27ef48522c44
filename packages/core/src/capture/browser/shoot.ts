import { isOneColour } from '../../compare/pixels/index.ts';
import { ShotError } from '../../errors.ts';
import type { Snapshot } from '../../explain/snapshot.ts';
import type { Options } from '../../options/schema.ts';
import { redactor } from '../../options/secrets.ts';
import type { Box } from '../../summary.ts';
import type { Shot, ShotRequest } from '../shot.ts';
import { askEveryFrame } from './ask.ts';
import { isAddress } from './launch.ts';
import type { Pose } from './page/pose.ts';
import { showsOnlyAPlaceholder } from './placeholder.ts';
import { preparePage } from './prepare.ts';
import { type Camera, screenshot, withinLimits } from './screenshot.ts';
import { type StylesheetCache, takeSnapshot } from './snapshot/index.ts';
import type { Visit } from './visit.ts';

export interface ShootSetup {
  options: Options;
  /** The side's address with its prefix. */
  sideUrl: URL;
  stylesheets: StylesheetCache;
  /** Gives back the visit's tab. */
  release: () => void;
}

/** Takes a route's shot. Its page stays as it is until the shot is released. */
export async function shoot(visit: Visit, request: ShotRequest, setup: ShootSetup): Promise<Shot> {
  const { options } = setup;
  const { cdp } = visit.tab;
  const { scale, width, height } = request.variant.viewport;
  const camera: Camera = {
    cdp,
    scale,
    clipsToScreen: isAddress(options.browser),
    hasVideo: async () => (await askEveryFrame(visit.page, 'hasVideo')).includes(true),
    inTime: (work) => visit.inTime(work),
  };
  const { arrival, pose } = await visit.inTime(preparePage(visit, request, options.mql, camera));
  if (!pose.area && (arrival.status ?? 0) < 400 && !arrival.signInForm) {
    throw new ShotError(request.side, 'capture-failed', `Nothing visible matches the element "${request.element}".`);
  }
  const wanted = pose.area ?? { x: 0, y: 0, width, height };
  const area = withinLimits(wanted, scale);
  const notes = [...visit.notes, ...visit.traffic.notes(), ...notesOn(pose, wanted, area)];
  const png = await screenshot(camera, area);

  const masks = inImage('mask', pose.masks, area, scale);
  const showsWholePage = request.element === null && !request.story && masks.length === 0;
  const redact = redactor(options.secrets);
  const thrown = visit.scriptErrors.list(redact);
  const mishaps = [...new Set([...thrown, ...visit.traffic.failedData().map(redact)])].toSorted();
  const mayBeStalled = mishaps.length + arrival.failedAssets.length > 0 && !request.story;
  const isStalled = mayBeStalled && (await visit.inTime(visit.page.evaluate(showsOnlyAPlaceholder, thrown.length > 0)));
  const blank = !pose.hasContent || isStalled || (showsWholePage && (await isOneColour(png)));
  const mask = { selectors: request.mask, boxes: masks.map(({ box }) => box) };
  let snapshot: Promise<Snapshot | null> | undefined;
  let isReleased = false;
  return {
    png,
    page: { ...arrival, blank, ...(mishaps.length > 0 && { mishaps }), unmatchedSelectors: pose.unmatchedSelectors },
    covered: [...masks, ...inImage('overlay', pose.overlays, area, scale)],
    notes,
    snapshot: () =>
      (snapshot ??= visit
        .inTime(takeSnapshot(cdp, { scale, area, mask, side: setup.sideUrl, stylesheets: setup.stylesheets }))
        .catch(() => null)),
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

function notesOn({ covering, unseen }: Pose, wanted: Box, area: Box): string[] {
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
function inImage(reason: 'mask' | 'overlay', found: Pose['masks'], area: Box, scale: number): Shot['covered'] {
  return found.flatMap(({ selector, box }) => {
    const x = Math.floor(Math.max(0, box.x - area.x) * scale);
    const y = Math.floor(Math.max(0, box.y - area.y) * scale);
    const width = Math.ceil(Math.min(area.width, box.x + box.width - area.x) * scale) - x;
    const height = Math.ceil(Math.min(area.height, box.y + box.height - area.y) * scale) - y;
    return width > 0 && height > 0 ? { reason, selector, box: { x, y, width, height } } : [];
  });
}
