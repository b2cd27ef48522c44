import { contains } from '@difftool/diff';
import { isOneColour } from '@difftool/diff/node';
import type { Snapshot } from '@difftool/injected';
import type { CoveredArea } from '../../model/covered.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { Shot } from '../../model/shot.ts';
import type { Box } from '../../model/summary.ts';
import { sha256 } from '../../util/files/hash.ts';
import { redactor } from '../../util/redactor.ts';
import type { ShotRequest } from '../provider.ts';
import { ask } from './ask.ts';
import { coveredIn, maskOf } from './covered.ts';
import { holdPage } from './hold-page.ts';
import { notesOn } from './layout-notes.ts';
import type { Arrival } from './load/load-page.ts';
import { holdStill } from './rest/hold-still.ts';
import { givenContentOf, readinessAtShot } from './rest/readiness.ts';
import { screenshot, withinLimits } from './screenshot.ts';
import { shootScrolled } from './shoot-scrolled.ts';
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
  const readiness = given && (await watched.inTime(readinessAtShot(watched, given)));
  const layout = await watched.inTime(holdStill(watched, { mask: request.mask, hide, element, story }, scale));
  if (!layout.area && (arrival.status ?? 0) < 400 && !arrival.signInForm) {
    throw new ShotError(request.side, 'capture-failed', `Nothing visible matches the element "${request.element}".`);
  }
  const wanted = layout.area ?? { x: 0, y: 0, width, height };
  const area = withinLimits(wanted, scale);
  const notes = [...watched.notes, ...watched.traffic.notes()];
  const png = await screenshot(watched, area, scale);
  const pastTheEnd = contains(area, wanted)
    ? []
    : [await watched.inTime(ask(watched.page, 'unseenPage', request.mask))];
  const { picture, unseen: inScrollers } = await watched.inTime(
    shootScrolled(watched, { area, mayScroll: layout.mayScroll, mask: request.mask, scale }),
  );
  const unseen = [...layout.unseen, ...inScrollers, ...pastTheEnd];
  notes.push(
    ...notesOn({ covering: layout.covering, cutScrollers: inScrollers.map(({ selector }) => selector) }, wanted, area),
  );

  const masks = coveredIn('mask', layout.masks, area, scale);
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
  const held = holdPage(setup.release, async () => {
    // It reads the page's own objects, which may throw, and a snapshot is of use without it.
    const components = await watched.inTime(ask(watched.page, 'components').catch(() => ({})));
    const snapshotOf = (shown: Box, covered: CoveredArea[]): Promise<Snapshot> =>
      takeSnapshot(watched.driver, {
        scale,
        area: shown,
        mask: maskOf(request.mask, covered),
        side: setup.sideUrl,
        stylesheets: setup.stylesheets,
        components,
      });
    const scrolled = picture && (await watched.inTime(snapshotOf(picture.area, picture.covered)));
    if (picture) await watched.inTime(ask(watched.page, 'lowerScrollers'));
    return { page: await watched.inTime(snapshotOf(area, masks)), scrolled };
  });
  return {
    png,
    page: {
      ...arrival,
      blank,
      ...(layout.randomCalls > 0 && { randomCalls: layout.randomCalls }),
      ...(placeholder && { placeholder }),
      ...(failedImages.length > 0 && { failedImages }),
      ...(errors.length > 0 && { mishaps: errors }),
      unseen,
      unmatchedSelectors: layout.unmatchedSelectors,
    },
    covered: [...masks, ...coveredIn('overlay', layout.overlays, area, scale)],
    notes,
    code: watched.traffic.code,
    retryDelay: watched.traffic.retryDelay(),
    ...(picture && {
      scrolled: {
        hash: sha256(picture.png),
        read: async () => ({
          png: picture.png,
          parts: picture.parts,
          covered: picture.covered,
          snapshot: (await held.read())?.scrolled ?? null,
        }),
      },
    }),
    snapshot: async () => (await held.read())?.page ?? null,
    snapshotFailure: held.failure,
    release: held.release,
  };
}
