// Whether a pair can be compared at all. Pure.
import type { Pair } from '../model/pair.ts';
import type { Fault, SideResult, SideResults } from '../model/side-result.ts';
import type { RouteError } from '../model/summary.ts';
import { breaksTheRun } from '../model/verdict.ts';
import type { Visit } from '../model/visit.ts';
import { canonicalPath, withoutSecrets } from '../util/address.ts';
import { isSignInPath } from '../util/sign-in-path.ts';
import { errorsOnHeadAlone, listPageErrors } from './page-errors.ts';

export type Comparability =
  | { kind: 'comparable' }
  | { kind: 'added' | 'removed' }
  | { kind: 'error'; error: RouteError };

type Expectations = Pick<Pair, 'settings' | 'unlistedOn'>;

/** A side has a sound shot, lacks the file, answers that it has no such page, or is broken. */
type Condition = 'sound' | 'no-file' | 'not-found' | 'broken';

function conditionOf({ shot, visit }: SideResult, fault: Fault | null): Condition {
  if (!fault) return shot ? 'sound' : 'no-file';
  return fault.code === 'http-status' && (visit?.status === 404 || visit?.status === 410) ? 'not-found' : 'broken';
}

const ON_NEITHER: Fault = { code: 'unreadable', message: 'Neither side has this route.' };

export function comparabilityOf({ base, head }: SideResults, { settings, unlistedOn }: Expectations): Comparability {
  const baseFault = faultOf(base, settings.status);
  const headFault = blamedOnHead(faultOf(head, settings.status), { base, head });
  const [onBase, onHead] = [conditionOf(base, baseFault), conditionOf(head, headFault)];
  const redirect = baseFault || headFault ? null : redirectToOtherSide(base, head);
  if (redirect) return { kind: 'error', error: redirect };

  // A page that head still lists, or was asked for by name, is broken when it is not found.
  const isOffHead = onHead === 'no-file' || (onHead === 'not-found' && (!head.live || unlistedOn === 'head'));
  if (onBase === 'sound' && isOffHead) return { kind: 'removed' };
  if (onHead !== 'sound' || onBase === 'broken') {
    return { kind: 'error', error: errorOf([base, baseFault], [head, headFault ?? (baseFault ? null : ON_NEITHER)]) };
  }
  const lostAssets = assetsLostOnHead(base, head);
  if (lostAssets) return { kind: 'error', error: errorOf([head, lostAssets]) };
  return { kind: onBase === 'sound' ? 'comparable' : 'added' };
}

/** Names every side that is at fault. `side` and `code` are those of the gravest, and head's of two alike. */
function errorOf(...sides: [SideResult, Fault | null][]): RouteError {
  const faults = sides.flatMap(([result, fault]) =>
    fault ? [{ side: result.side, code: fault.code, message: `${result.side} ${result.url}: ${fault.message}` }] : [],
  );
  const gravest = faults.findLast((fault) => breaksTheRun(fault.code)) ?? faults.at(-1)!;
  return { ...gravest, message: faults.map((fault) => fault.message).join('\n') };
}

/** What is wrong with one side by itself. */
export function faultOf({ failure, visit, url, side }: SideResult, expected: number | null): Fault | null {
  if (failure) return { code: failure.code, message: failure.message };
  if (!visit) return null;
  const { status } = visit;
  if (status !== 200 && status === expected) return null;
  const answered = `It answered HTTP ${status}${visit.redirectedTo ? ` at ${visit.finalUrl}` : ''}.`;
  const signIn = isVercelsWall(url, visit)
    ? `Vercel protects its previews. Create a "Protection Bypass for Automation" in the project's settings, and give it as --${side}-header 'x-vercel-protection-bypass: SECRET'.`
    : 'Sign in with --header, --cookie, --storage-state or a login in the config.';
  if (status === 401 || status === 403) return { code: 'login-wall', message: `${answered} ${signIn}` };
  if (isSentToSignIn(url, visit) && !isRedirectStatus(expected)) {
    return {
      code: 'login-wall',
      message: `It redirects to a sign-in page, ${visit.finalUrl}. ${signIn} If that is right, give the route "status": 302.`,
    };
  }
  if (visit.saysNotFound && status === 404) {
    const remedy = 'Check the route. If it is meant to, give it "status": 404; if it is a real page, "status": 200.';
    return { code: 'http-status', message: `It shows the site's not-found page. ${remedy}` };
  }
  if (status !== null && status >= 400)
    return { code: 'http-status', message: `${answered} If that is right, give the route "status": ${status}.` };
  const lacksContent = visit.blank || (visit.placeholder && visit.placeholder !== 'partly-loading');
  return lacksContent ? { code: 'blank-page', message: describeBlank(visit) } : null;
}

const PLACEHOLDERS = {
  empty: 'Its main area is empty',
  loading: 'It still shows a loading sign in place of its content',
  crashed: 'It shows a crash screen',
};

function describeBlank({ status, blank, placeholder, failedAssets, mishaps: errors = [] }: Visit): string {
  const failures = [...failedAssets.map(nameAsset), ...errors];
  const after = failures.length > 0 ? `, after ${listPageErrors(failures)}` : '';
  const isBare = !placeholder || placeholder === 'partly-loading' || (blank && placeholder === 'empty');
  if (isBare && after) return `The page is empty, or shows only a placeholder${after}`;
  if (isBare) return `The page is empty: nothing is painted${status === null ? '' : ` (HTTP ${status})`}.`;
  const remedy = 'If it is only slow, raise --timeout. If that is right, give the route "allowPlaceholder": true.';
  return PLACEHOLDERS[placeholder] + (after || `. ${remedy}`);
}

/** A page that kept its frame and lost its content to a failure that base lacks has the code of that failure. */
function blamedOnHead(fault: Fault | null, results: SideResults): Fault | null {
  if (fault?.code !== 'blank-page' || results.head.visit?.blank) return fault;
  const hasOwnFailure = errorsOnHeadAlone(results).length > 0 || assetsLostOnHead(results.base, results.head);
  return hasOwnFailure ? { ...fault, code: 'broken-asset' } : fault;
}

export const isRedirectStatus = (status: number | null): boolean => status !== null && status >= 300 && status < 400;
const hostOf = (url: string): string | undefined => URL.parse(url)?.host.replace(/^www\./, '');

/** It sends a visitor to vercel.com, or answers 401 itself. A redirect within the site is the app's own sign-in. */
const isVercelsWall = (url: string, { finalUrl, status, redirectedTo }: Visit): boolean =>
  hostOf(finalUrl) === 'vercel.com' || (status === 401 && !redirectedTo && (hostOf(url) ?? '').endsWith('.vercel.app'));

function isSentToSignIn(url: string, visit: Visit): boolean {
  const leftTheHost = hostOf(url) !== hostOf(visit.finalUrl);
  if (visit.redirectedTo === null) return leftTheHost && visit.signInForm;
  // Someone who asks for /login expects a sign-in page, wherever the site keeps it.
  const askedForIt = isSignInPath(URL.parse(url)?.pathname ?? url) && !leftTheHost;
  return !askedForIt && (visit.signInForm || isSignInPath(visit.redirectedTo));
}

const pageAt = (url: string): string => canonicalPath(withoutSecrets(url));
const originOf = (url: string): string | undefined => URL.parse(url)?.origin;

function redirectToOtherSide(base: SideResult, head: SideResult): RouteError | null {
  for (const [result, other] of [
    [head, base],
    [base, head],
  ] as const) {
    if (!result.live || !result.visit || pageAt(result.url) === pageAt(other.url)) continue;
    const final = result.visit.finalUrl;
    const leftItsOrigin = originOf(final) !== originOf(result.url);
    const endsAlike =
      other.live &&
      pageAt(final) !== pageAt(result.url) &&
      pageAt(final) === pageAt(other.visit?.finalUrl ?? other.url);
    // Saved shots may well be of the same site, reached under another spelling of its address.
    const isOnOther =
      leftItsOrigin &&
      originOf(final) === originOf(other.url) &&
      (other.live || hostOf(result.url) !== hostOf(other.url));
    if (endsAlike || isOnOther) {
      const whose =
        isOnOther || pageAt(final) === pageAt(other.url) ? `which is ${other.side}` : `as ${other.side} does`;
      const message = `It redirects to ${final}, ${whose}: both sides are the same page. Mend the redirect, or the address.`;
      return errorOf([result, { code: 'same-page', message }]);
    }
  }
  return null;
}

const nameAsset = ({ path, reason }: Visit['failedAssets'][number]): string => `${path} (${reason})`;

export const listAssets = (assets: Visit['failedAssets']): string => assets.map(nameAsset).join(', ');

/** Without base's own record there is no telling a lost file from one that never loads here. */
function assetsLostOnHead(base: SideResult, head: SideResult): Fault | null {
  const failedOnBase = new Set(base.visit?.failedAssets.map((asset) => asset.path));
  const lost = base.visit ? (head.visit?.failedAssets.filter((asset) => !failedOnBase.has(asset.path)) ?? []) : [];
  return lost.length > 0
    ? { code: 'broken-asset', message: `Its own stylesheet or script fails on head alone: ${listAssets(lost)}.` }
    : null;
}
