import type { Mql } from '../../../model/mql.ts';
import type { PageFacts } from '../../../model/visit.ts';
import { isSignInPath } from '../../../util/sign-in-path.ts';
import { countOf } from '../../../util/text.ts';
import type { ShotRequest } from '../../provider.ts';
import { ask } from '../ask.ts';
import { showsNotFound } from '../not-found.ts';
import { givenContentOf, unfoldWithContent } from '../rest/readiness.ts';
import { settle } from '../rest/settle.ts';
import { checkSelectors } from '../selectors.ts';
import { applyMql } from './mql.ts';
import type { PageLoad } from './page-load.ts';
import { orNote, runSteps } from './steps.ts';
import { openStory, waitForStory } from './story.ts';

const ASTRAY_STEP_TIMEOUT = 3000;

/** Where loading the route ended, before any step; and what failed, up to the last. */
export type Arrival = Omit<PageFacts, 'blank' | 'unmatchedSelectors'>;

/** Loads a route and goes through its steps. `unknownWords` are those of the side's not-found page, if they are known. */
export async function loadPage(
  load: PageLoad,
  request: ShotRequest,
  mql: Mql,
  unknownWords: string | null,
): Promise<Arrival> {
  const { page, driver, traffic } = load;
  const { mask, hide, element, story } = request;
  load.onPassword = request.onPassword;
  await checkSelectors(page, [...mask, ...hide, ...(element === null ? [] : [element])]);
  const isShown = await (story ? openStory(load, request.url) : load.open(request.url));
  request.onAnswered?.();
  if (isShown) await settle(load);

  let status = traffic.document?.status() ?? null;
  const hasPage = isShown && !driver.errors.errorPage.test(page.url());
  const finalUrl = hasPage ? page.url() : (traffic.document?.url() ?? request.url);
  if (hasPage && story && (status ?? 0) < 400 && !(await waitForStory(load))) status = 404;
  const failedAssets = traffic.failedAssets();
  if (!hasPage) await showNothing(load);
  const arrival: Arrival = { finalUrl, status, failedAssets, signInForm: await ask(page, 'showsSignInForm') };

  if (hasPage) {
    const isAstray = (status ?? 0) >= 400 || (arrival.signInForm && finalUrl !== request.url);
    await unfoldWithContent(load, { hide, reach: 'scrolling' }, isAstray ? null : givenContentOf(request));
    const outline = await ask(page, 'outline');
    load.fewWords = outline.fewWords;
    const isNotFound =
      status === 200 && request.checksNotFound === true && showsNotFound(outline, request.url, unknownWords);
    if (isNotFound) Object.assign(arrival, { status: 404, saysNotFound: true });
    if (request.isOnlyRoute && outline.linkedPages > 0) load.notes.add(onlyRouteNote(outline.linkedPages));
    const first = traffic.document;
    await interact(load, request, mql, isAstray || isNotFound);
    // Steps may lead anywhere, but not to an error page, and what they need must load.
    const last = traffic.document?.status() ?? 0;
    if (traffic.document !== first && last >= 400) arrival.status = last;
    if (!arrival.signInForm && (await wasSentToSignIn(load)))
      Object.assign(arrival, { finalUrl: page.url(), signInForm: true });
    if (request.respelling) await ask(page, 'respell', request.respelling);
    const known = new Set(failedAssets.map(({ path }) => path));
    failedAssets.push(...traffic.failedAssets().filter(({ path }) => !known.has(path)));
  }
  return arrival;
}

const onlyRouteNote = (linkedPages: number): string =>
  `Only / was checked, and it links to ${countOf(linkedPages, 'other page')}. To check the rest, add --crawl or --sitemap, or name them with --routes.`;

/** In place of the browser's own error page, which differs from one browser to the next. */
async function showNothing({ page, tab, traffic }: PageLoad): Promise<void> {
  tab.reusable = false;
  // The error page comes after the failure is reported, and would cut into the next navigation.
  const getsErrorPage = (traffic.document?.status() ?? 0) >= 400;
  if (getsErrorPage) await page.waitForURL(tab.driver.errors.errorPage, { timeout: 3000 }).catch(() => undefined);
  await page.goto('about:blank');
}

/** On an error page or a login wall, a step that fails must not hide the real fault behind its own. */
async function interact(load: PageLoad, request: ShotRequest, mql: Mql, isAstray: boolean): Promise<void> {
  const { steps, hide } = request;
  const changesPage = [mql.waitForSelector, mql.waitForTimeout, mql.styles, mql.scripts, mql.click, ...steps].some(
    Boolean,
  );
  if (!changesPage) return;
  const address = load.page.url();
  if (isAstray) load.stepTimeout = Math.min(load.stepTimeout, ASTRAY_STEP_TIMEOUT);
  await applyMql(load, mql);
  await (isAstray ? orNote(load, runSteps(load, steps)) : runSteps(load, steps));
  // Scrolling back would take the pointer off what it hovers.
  const keepsHover = 'hover' in (steps.findLast((step) => !('wait' in step)) ?? {});
  if (!keepsHover && (await ask(load.page, 'toTop'))) await settle(load, 500);
  const mayScroll =
    !keepsHover && (load.page.url() !== address || (!mql.click && steps.every((step) => 'wait' in step)));
  await unfoldWithContent(
    load,
    { hide, reach: mayScroll ? 'scrolling' : 'observers' },
    isAstray ? null : givenContentOf(request),
  );
}

/** Whether steps ended on a sign-in page that they did not ask for, as a "Sign in" or "Sign out" button would. */
async function wasSentToSignIn({ page, traffic, lastClick }: PageLoad): Promise<boolean> {
  if (!lastClick || lastClick.from === page.url() || lastClick.href === page.url()) return false;
  const destination = URL.parse(lastClick.href)?.pathname.split('/').findLast(Boolean);
  if (/(sign|log)[ _-]?(in|on|out|off|up)\b|register/i.test(`${lastClick.text} ${destination}`)) return false;
  const wasRedirected = Boolean(traffic.document?.request().redirectedFrom());
  return (wasRedirected || isSignInPath(new URL(page.url()).pathname)) && ask(page, 'showsSignInForm');
}
