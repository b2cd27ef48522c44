// Takes the shot of a page in the middle of a test, and leaves the page as it was.
import type { BrowserContext, Locator, Page } from 'playwright-core';
import type { CoveredArea } from '../../../model/covered.ts';
import type { Shot } from '../../../model/shot.ts';
import { sha256 } from '../../../util/files/hash.ts';
import { firstFew } from '../../../util/text.ts';
import { wasInterrupted } from '../ask.ts';
import { coveredIn } from '../covered.ts';
import { holdPage } from '../hold-page.ts';
import { notesOn } from '../layout-notes.ts';
import { pageScript } from '../page-scripts.ts';
import { withinLimits } from '../screenshot.ts';
import { scrolledInImage } from '../scrolled-layout.ts';
import { Attachment, LEFT, type Target } from './attachment.ts';
import { areaOf, fitsOnScreen, scrollIntoView } from './element.ts';
import { OpenRequests } from './requests.ts';
import { type Patience, settle, unfold } from './rest.ts';
import { type Camera, screenshot, widthOf } from './screenshot.ts';
import { snapshotTaker } from './snapshot.ts';

export interface OpenPageRequest extends Camera {
  /** What to shoot, where that is not the page. */
  locator: Locator | null;
  fullPage: boolean;
  mask: Target[];
  hide: Target[];
}

export interface OpenPageShot extends Shot {
  /** In the image's pixels. */
  screenHeight: number;
  /** Whether anything may have happened in the page while it was shot. */
  hasStirred: boolean;
  /** A new PNG of the same area. */
  retake(): Promise<Uint8Array>;
}

/** Lets pages that ignore scrolling be shot without being scrolled through. */
export async function watchScrolling(context: BrowserContext): Promise<void> {
  await context.addInitScript(`(${pageScript('scroll-watch')})()`);
}

export const hasNavigated = (error: unknown): boolean => wasInterrupted(error) || String(error).includes(LEFT);

/** The page stays as the shot shows it while `use` runs. */
export async function withShotOfOpenPage<Result>(
  request: OpenPageRequest,
  patience: Patience,
  use: (shot: OpenPageShot) => Promise<Result>,
): Promise<Result> {
  const { page, locator, timeout } = request;
  await locator?.waitFor({ state: 'visible', timeout });
  const attachment = new Attachment(page, request);
  // What newer releases of Playwright draw for a video.
  const { screencast } = page as Partial<Page>;
  try {
    await Promise.all([attachment.attach(), screencast?.hideOverlays()]);
    return await use(await shoot(attachment, request, patience));
  } finally {
    await Promise.allSettled([attachment.release(), screencast?.showOverlays()]);
  }
}

async function shoot(attachment: Attachment, request: OpenPageRequest, patience: Patience): Promise<OpenPageShot> {
  const { page, locator } = request;
  const requests = new OpenRequests(page);
  await attachment.findTargets();
  await locator?.evaluate(scrollIntoView, undefined, { timeout: request.timeout });
  await settle(attachment, requests, patience);
  const isWhole = locator ? !(await fitsOnScreen(locator, request)) : request.fullPage;
  const notes = isWhole ? await unfold(attachment, requests, patience) : [];
  await attachment.findTargets();
  await attachment.askEmbedded('hold', false);
  if (isWhole && attachment.hasFrames) await paintFarFrames(attachment, request);
  const layout = await attachment.ask('hold', isWhole);

  const wanted = locator ? await areaOf(locator, layout, request) : (layout.page ?? layout.screen);
  const area = withinLimits(wanted, request.scale === 'css' ? 1 : layout.pixelRatio);
  const png = await screenshot(request, area, layout);
  const scale = request.scale === 'css' ? widthOf(png) / area.width : layout.pixelRatio;
  const masks = coveredIn('mask', layout.masks, area, scale);
  const [stirred, lifted] = await Promise.all([
    attachment.askEveryFrame('hasStirred'),
    (locator || isWhole) && attachment.ask('lift', area),
  ]);
  const inner = lifted ? withinLimits(lifted.area, scale) : null;
  const picture = lifted &&
    inner && { png: await screenshot(request, inner, layout), ...scrolledInImage(lifted, inner, scale) };

  const snapshotOf = snapshotTaker(attachment, scale);
  const held = holdPage(
    () => undefined,
    async () => {
      const scrolled = picture ? await snapshotOf(inner, picture.covered) : null;
      if (picture) await attachment.ask('lower');
      return { page: await snapshotOf(area, masks), scrolled };
    },
  );
  const named = (covered: CoveredArea[]): CoveredArea[] =>
    covered.map((each) => ({ ...each, selector: attachment.nameOf(each.selector) }));
  const cutScrollers = lifted ? lifted.unseen.map(({ selector }) => selector) : [];
  const open =
    requests.overdue.length > 0 ? [`Still open when the shot was taken: ${firstFew(requests.overdue, ', ')}.`] : [];
  return {
    png,
    page: null,
    covered: named(masks),
    ...(picture && {
      scrolled: {
        hash: sha256(picture.png),
        read: async () => ({
          ...picture,
          covered: named(picture.covered),
          snapshot: (await held.read())?.scrolled ?? null,
        }),
      },
    }),
    notes: [...notes, ...open, ...notesOn({ covering: [], cutScrollers }, wanted, area)],
    snapshot: async () => (await held.read())?.page ?? null,
    snapshotFailure: held.failure,
    // The page is held until the caller is done with the shot.
    release: () => undefined,
    screenHeight: Math.round(layout.screen.height * scale),
    hasStirred: stirred.some((answer) => answer !== false),
    async retake() {
      await held.read();
      return screenshot(request, area, layout);
    },
  };
}

/** Frames of other origins are blank below the first screen, so each is shot in view and its picture laid over it. */
async function paintFarFrames(attachment: Attachment, camera: Camera): Promise<void> {
  for (const clip of await attachment.ask('farFrames', attachment.setup.mask)) {
    await attachment.ask('goToFrame', clip);
    await attachment.askEveryFrame('step');
    await attachment.askEveryFrame('step');
    const png = await camera.page.screenshot({ clip, fullPage: true, caret: 'initial', timeout: camera.timeout });
    await attachment.ask('coverFrame', clip, png.toString('base64'));
  }
}
