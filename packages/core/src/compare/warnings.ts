// What speaks against a pair, and what else is worth saying about it. Pure.
import type { Unseen } from '@difftool/injected';
import { type Credentials, meansToSignIn } from '../model/credentials.ts';
import type { PageSettings } from '../model/page-settings.ts';
import type { SideResult, SideResults } from '../model/side-result.ts';
import type { IgnoredArea, SideName, Verdict } from '../model/summary.ts';
import type { Visit } from '../model/visit.ts';
import { canonicalPath } from '../util/address.ts';
import { isSignInPath } from '../util/sign-in-path.ts';
import { firstFew, formatRatio } from '../util/text.ts';
import { areaCovered, boxesLeftOut } from './ignored-areas.ts';
import { listPageErrors } from './page-errors.ts';
import { isRedirectStatus, listAssets } from './page-rules.ts';

/** Reasons for at least a `warning` on a pair that could be compared. */
export function warningsAbout(
  { base, head }: SideResults,
  { status: expected, steps }: PageSettings,
  credentials: Credentials,
): string[] {
  const warnings = [base, head].flatMap(({ side, url, visit }) => {
    if (visit?.status === null)
      return [`The HTTP status of ${side} ${url} could not be learned, so the picture may be of an error page.`];
    const isWallInPlace = visit?.signInForm && !isSignInPath(url) && expected === null && steps.length === 0;
    if (isWallInPlace && meansToSignIn(credentials, side))
      return [
        `${side} ${url} shows a sign-in form, although the run signs in. If that is right, give the route "status": 200.`,
      ];
    const wasExpected = expected === null || expected === visit?.status || isRedirectStatus(expected);
    return !visit || wasExpected ? [] : [`${side} ${url} answered HTTP ${visit.status}, not the expected ${expected}.`];
  });
  warnings.push(
    ...onSides([base, head], ({ visit }) => (visit ? unfinishedParts(visit) : [])),
    ...(head.warnings ?? []),
  );
  if (base.visit && head.visit) {
    warnings.push(...unseenDifferences(base.visit, head.visit));
    const [baseEnd, headEnd] = [base.visit, head.visit].map(
      ({ redirectedTo }) => redirectedTo && canonicalPath(redirectedTo),
    );
    if (baseEnd !== headEnd)
      warnings.push(
        `The sides end on different routes: base on ${base.visit.finalUrl}, head on ${head.visit.finalUrl}.`,
      );
  }
  return warnings;
}

/** A mask that has grown by this factor, and by this share of the page, may hide the fault that made it grow. */
const MASK_GROWTH = 1.5;
const MASK_GROWTH_SHARE = 0.1;

/** Reasons for at least a `warning` in how much was left out of the count. */
export function warningsAboutIgnored(ignored: IgnoredArea[], totalPixels: number, verdict: Verdict): string[] {
  const shareOf = (areas: IgnoredArea[], side: SideName): number =>
    areaCovered(boxesLeftOut(areas, side)) / totalPixels;
  const masks = ignored.filter((area) => area.reason === 'mask');
  const [onBase, onHead] = [shareOf(masks, 'base'), shareOf(masks, 'head')];
  const passesWithNoise = verdict === 'pass' && ignored.some((area) => area.reason === 'unstable');
  const unseen = passesWithNoise ? shareOf(ignored, 'head') : 0;
  return [
    onHead > Math.max(onBase * MASK_GROWTH, onBase + MASK_GROWTH_SHARE) &&
      `The masks cover ${formatRatio(onHead)} of head, and ${formatRatio(onBase)} of base.`,
    unseen > 0.5 &&
      `It passes only because more than half of its area (${formatRatio(unseen)}) is ignored: it differs from load to load.`,
  ].filter((warning) => warning !== false);
}

/** What the providers had to say, once where both sides agree. */
export function notesOn(results: SideResult[]): string[] {
  const notes = onSides(results, ({ shot, visit }) => [
    ...(shot?.notes ?? []),
    ...(shot?.snapshotFailure?.()
      ? [
          `Its elements could not be read, so its changes have no causes and no noise is left out: ${shot.snapshotFailure()}`,
        ]
      : []),
    ...didNotLoad(visit?.failedAssets.filter((asset) => !asset.isStylesheet) ?? []),
  ]);
  const visits = results.flatMap((result) => result.visit ?? []);
  const unmatched =
    visits[0]?.unmatchedSelectors.filter((selector) =>
      visits.every((visit) => visit.unmatchedSelectors.includes(selector)),
    ) ?? [];
  return [
    ...notes,
    ...unmatched.map(
      (selector) => `The selector ${selector} matches nothing${visits.length > 1 ? ' on either side' : ''}.`,
    ),
  ];
}

/** What is said of each side: once where they agree, and else with the side's name. */
function onSides(results: SideResult[], say: (result: SideResult) => string[]): string[] {
  const bySide = results.map(say);
  const named = results.flatMap(({ side }, index) =>
    bySide[index]!.map((note) => (bySide.every((others) => others.includes(note)) ? note : `${side}: ${note}`)),
  );
  return [...new Set(named)];
}

const didNotLoad = (assets: Visit['failedAssets']): string[] =>
  assets.length > 0 ? [`Did not load: ${listAssets(assets)}.`] : [];

/** Both sides may agree on these, and the page has still not been seen as it is meant to be. */
function unfinishedParts({ failedAssets, placeholder, mishaps: errors = [] }: Visit): string[] {
  const isStuck = placeholder === 'partly-loading' && errors.length > 0;
  return [
    ...didNotLoad(failedAssets.filter((asset) => asset.isStylesheet)),
    ...(isStuck ? [`A part of the page is still loading, after ${listPageErrors(errors)}`] : []),
  ];
}

/** What is in neither shot, and is not the same on the two sides. */
function unseenDifferences({ unseen: onBase }: Visit, { unseen: onHead }: Visit): string[] {
  if (!onBase || !onHead) return [];
  return (['consent', 'scrolled'] as const).flatMap((kind) => {
    const [before = [], after = []] = [onBase, onHead].map((all) => all.filter((entry) => entry.kind === kind));
    const lacking = (entries: Unseen[], others: Unseen[]): Unseen[] =>
      entries.filter(({ digest }) => !others.some((other) => other.digest === digest));
    const differing = [...lacking(after, before), ...lacking(before, after)].map(({ selector }) => selector);
    const names = firstFew([...new Set(differing)], ', ');
    if (!names) return [];
    if (kind === 'scrolled') return `Content that could not be shot differs between the sides, in ${names}.`;
    const how =
      before.length === 0 ? 'is on head alone' : after.length === 0 ? 'is gone from head' : 'differs between the sides';
    return `The consent dialog ${names}, which was hidden, ${how}. See it with --keep-overlays, or leave it out with --hide.`;
  });
}
