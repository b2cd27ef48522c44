import type { Mql } from '../../options/mql.ts';
import type { PageFacts, ShotRequest } from '../shot.ts';
import { ask, askEveryFrame } from './ask.ts';
import { paintFarFrames } from './far-frames.ts';
import { applyMql } from './mql.ts';
import type { Pose } from './page/pose.ts';
import type { Camera } from './screenshot.ts';
import { checkSelectors } from './selectors.ts';
import { settle } from './settle.ts';
import { orNote, runSteps } from './steps.ts';
import { waitForStory } from './story.ts';
import { unfold } from './unfold.ts';
import type { Visit } from './visit.ts';

const ASTRAY_STEP_TIMEOUT = 3000;

/** Where loading the route ended, before any step; and what failed, up to the last. */
export type Arrival = Omit<PageFacts, 'blank' | 'unmatchedSelectors'>;

/** Loads a page and leaves it whole and still. */
export async function preparePage(
  visit: Visit,
  request: ShotRequest,
  mql: Mql,
  camera: Camera,
): Promise<{ arrival: Arrival; pose: Pose }> {
  const { page, tab, traffic } = visit;
  const { mask, hide, element, story } = request;
  await checkSelectors(page, [...mask, ...hide, ...(element === null ? [] : [element])]);
  const isShown = await visit.open(request.url);
  request.onAnswered?.();
  if (isShown) await settle(visit);

  let status = traffic.document?.status() ?? null;
  const hasPage = isShown && !page.url().startsWith('chrome-error:');
  const finalUrl = hasPage ? page.url() : (traffic.document?.url() ?? request.url);
  if (hasPage && story && (status ?? 0) < 400 && !(await waitForStory(visit))) status = 404;
  const failedAssets = traffic.failedAssets();
  if (!hasPage) await showNothing(visit);
  const arrival = { finalUrl, status, failedAssets, signInForm: await ask(page, 'showsSignInForm') };

  if (hasPage) {
    await unfold(visit, { hide, reach: 'scrolling' });
    const isAstray = (status ?? 0) >= 400 || (arrival.signInForm && finalUrl !== request.url);
    const first = traffic.document;
    await interact(visit, request, mql, isAstray);
    // Steps may lead anywhere, but not to an error page, and what they need must load.
    const last = traffic.document?.status() ?? 0;
    if (traffic.document !== first && last >= 400) arrival.status = last;
    const known = new Set(failedAssets.map(({ path }) => path));
    failedAssets.push(...traffic.failedAssets().filter(({ path }) => !known.has(path)));
  }
  await paintFarFrames(visit, camera);
  await askEveryFrame(page, 'hold', { isResized: camera.clipsToScreen, hasAnimatedSvg: tab.svgImages.mayBeAnimated });
  const pose = await ask(page, 'pose', { mask, hide, element, story });
  // With its clock stopped, only an open request or a resize can wake a page. Turning scripts off is kept for those,
  // since style sheets can tell.
  await tab.holdScripts(traffic.hasOpenRequests || camera.clipsToScreen);
  return { arrival, pose };
}

/** In place of the browser's own error page, which differs from one browser to the next. */
async function showNothing({ page, tab, traffic }: Visit): Promise<void> {
  tab.reusable = false;
  // The error page comes after the failure is reported, and would cut into the next navigation.
  const getsErrorPage = (traffic.document?.status() ?? 0) >= 400;
  if (getsErrorPage) await page.waitForURL(/^chrome-error:/, { timeout: 3000 }).catch(() => undefined);
  await page.goto('about:blank');
}

/** On an error page or a login wall, a step that fails must not hide the real fault behind its own. */
async function interact(visit: Visit, { steps, hide }: ShotRequest, mql: Mql, isAstray: boolean): Promise<void> {
  const changesPage = [mql.waitForSelector, mql.waitForTimeout, mql.styles, mql.scripts, mql.click, ...steps].some(
    Boolean,
  );
  if (!changesPage) return;
  const address = visit.page.url();
  if (isAstray) visit.stepTimeout = Math.min(visit.stepTimeout, ASTRAY_STEP_TIMEOUT);
  await applyMql(visit, mql);
  await (isAstray ? orNote(visit, runSteps(visit, steps)) : runSteps(visit, steps));
  // Scrolling back would take the pointer off what it hovers.
  const keepsHover = 'hover' in (steps.findLast((step) => !('wait' in step)) ?? {});
  if (!keepsHover && (await ask(visit.page, 'toTop'))) await settle(visit, 500);
  const mayScroll =
    !keepsHover && (visit.page.url() !== address || (!mql.click && steps.every((step) => 'wait' in step)));
  await unfold(visit, { hide, reach: mayScroll ? 'scrolling' : 'observers' });
}
