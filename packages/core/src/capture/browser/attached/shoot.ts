// Takes the shot of a page in the middle of a test, and leaves the page as it was.
import { type Box, contains } from '@difftool/diff';
import type { Snapshot } from '@difftool/injected';
import type { AttachedLayout } from '@difftool/injected/attached';
import type { BrowserContext, Locator, Page } from 'playwright-core';
import { ShotError } from '../../../model/shot-error.ts';
import type { Shot } from '../../../model/shot.ts';
import { firstFew } from '../../../util/text.ts';
import { wasInterrupted } from '../ask.ts';
import { coveredIn, maskOf } from '../covered.ts';
import { isChromium, openGuestReader } from '../engines/chromium/guest.ts';
import type { PageReader } from '../engines/engine.ts';
import { firstLineOf } from '../failures.ts';
import { notesOn } from '../layout-notes.ts';
import { pageScript } from '../page-scripts.ts';
import { withinLimits } from '../screenshot.ts';
import { takeSnapshot } from '../snapshot/index.ts';
import { Attachment, LEFT, type Target } from './attachment.ts';
import { OpenRequests } from './requests.ts';
import { type Patience, settle, unfold } from './rest.ts';
import { type Camera, screenshot, widthOf } from './screenshot.ts';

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
  /** Whether anything is known to have happened in the page since. */
  hasStirred(): Promise<boolean>;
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
  const retake = (): Promise<Uint8Array> => screenshot(request, area, layout);
  const png = await retake();
  const scale = request.scale === 'css' ? widthOf(png) / area.width : layout.pixelRatio;
  const masks = coveredIn('mask', layout.masks, area, scale);
  const mask = maskOf(attachment.setup.mask, masks);
  if (requests.overdue.length > 0)
    notes.push(`Still open when the shot was taken: ${firstFew(requests.overdue, ', ')}.`);

  let snapshot: Promise<Snapshot | null> | undefined;
  let failure: string | undefined;
  const read = (): Promise<Snapshot | null> =>
    takeSnapshot(
      { openReader: () => (isChromium(page) ? openGuestReader(page) : Promise.resolve(readerInPage(page))) },
      {
        scale,
        area,
        mask,
        side: new URL('/', URL.canParse('/', page.url()) ? page.url() : 'file:///'),
        stylesheets: new Map(),
      },
    ).catch((error: unknown) => {
      failure = firstLineOf(error);
      return null;
    });
  return {
    png,
    page: null,
    covered: masks.map((each) => ({ ...each, selector: attachment.nameOf(each.selector) })),
    notes: [...notes, ...notesOn({ covering: [], cutScrollers: locator ? [] : layout.scrollers }, wanted, area)],
    snapshot: () => (snapshot ??= read()),
    snapshotFailure: () => failure,
    release: () => undefined,
    screenHeight: Math.round(layout.screen.height * scale),
    hasStirred: async () => (await attachment.askEveryFrame('hasStirred')).some((answer) => answer !== false),
    retake,
  };
}

/** To the middle, as Playwright does, where nothing that is pinned to an edge is in front of it. */
function scrollIntoView(element: Element): void {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const isHit = (x: number, y: number): boolean =>
    (element.getRootNode() as Document).elementsFromPoint(x, y).some((found) => element.contains(found));
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const isInView = isHit(x, top + 1) && isHit(x, bottom - 1) && isHit(left + 1, y) && isHit(right - 1, y);
  if (!isInView) element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
}

/** From the screen's top left, in whole pixels. The margin forgives the errors of floating point. */
async function boxOf(locator: Locator, { timeout }: Camera): Promise<Box> {
  const box = await locator.boundingBox({ timeout });
  if (!box || box.width * box.height === 0)
    throw new ShotError('head', 'capture-failed', `${locator.toString()} is not visible once the page is at rest.`);
  const [x, y] = [Math.floor(box.x + 1e-3), Math.floor(box.y + 1e-3)];
  return { x, y, width: Math.ceil(box.x + box.width - 1e-3) - x, height: Math.ceil(box.y + box.height - 1e-3) - y };
}

async function fitsOnScreen(locator: Locator, camera: Camera): Promise<boolean> {
  const screen =
    camera.page.viewportSize() ?? (await camera.page.evaluate(() => ({ width: innerWidth, height: innerHeight })));
  return contains({ x: 0, y: 0, ...screen }, await boxOf(locator, camera));
}

async function areaOf(locator: Locator, { screen }: AttachedLayout, camera: Camera): Promise<Box> {
  const box = await boxOf(locator, camera);
  const [x, y] = [Math.round(box.x + screen.x), Math.round(box.y + screen.y)];
  return {
    x: Math.max(0, x),
    y: Math.max(0, y),
    width: box.width + Math.min(0, x),
    height: box.height + Math.min(0, y),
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

/** Other engines have no world of our own to offer, and no text of a style sheet. */
const readerInPage = (page: Page): PageReader => ({
  call: (source, argument) => page.evaluate(`(${source})(${JSON.stringify(argument)})`),
  textOf: () => Promise.resolve(''),
  embedded: () => Promise.resolve([]),
});
