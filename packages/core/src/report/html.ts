import { approvalId, type ReviewItem, reviewItems } from '../model/review.ts';
import type { RouteResult, Summary } from '../model/summary.ts';
import { formatRatio } from '../util/text.ts';
import { INSTALLED_LAUNCHER } from './launcher.ts';
import { routeId } from './route-link.ts';
import { relativeAddress, webPage } from './web-page.ts';
import {
  describeCounts,
  describeDrift,
  describeRegression,
  describeRoute,
  formatShare,
  worstFirst,
} from './wording.ts';

/** A route as the page gets it: `images` holds addresses, not paths. */
export interface ReportRoute extends RouteResult {
  id: string;
  /** Its place in the summary's `routes`. */
  index: number;
  share: string;
  description: string;
  approvalId: string;
  items: ReviewItem[];
}

/** How the page can have its decisions carried out. */
export interface ReportContext {
  /** The words that start difftool, for the command that the page offers. */
  launcher: string[];
  /** Only under `difftool view`: what lets the page write, the run that it shows, and that run's folder. */
  served?: { token: string; run: string; folder: string };
}

/** The summary, with its routes worst first and with the phrases that every other report uses too. */
export interface ReportData extends Summary, ReportContext {
  routes: ReportRoute[];
  words: { counts: string; threshold: string; warningThreshold: string; drift: string[]; regressions: string[] };
}

type AddressOf = (imagePath: string) => string;

/** The whole of report.html. `addressOf` turns a path in a route's `images` into the address that the page loads. */
export function renderHtmlReport(
  summary: Summary,
  addressOf: AddressOf = relativeAddress,
  { served, launcher = INSTALLED_LAUNCHER }: Partial<ReportContext> = {},
): Promise<string> {
  const data: ReportData = {
    ...summary,
    // Set even when it is missing, so that a field of this name in a summary never reaches the page.
    served,
    launcher,
    routes: worstFirst(summary.routes.map((route, index) => reportRoute(route, index, addressOf))),
    words: {
      counts: describeCounts(summary),
      threshold: formatRatio(summary.threshold),
      warningThreshold: formatRatio(summary.warningThreshold),
      drift: summary.drift.map(describeDrift),
      regressions: summary.regressions.map(describeRegression),
    },
  };
  return webPage('report.html', data);
}

function reportRoute(route: RouteResult, index: number, addressOf: AddressOf): ReportRoute {
  const address = (imagePath: string | null): string | null => imagePath && addressOf(imagePath);
  const { base, head, diff, review } = route.images;
  return {
    ...route,
    id: routeId(route),
    index,
    share: formatShare(route),
    description: describeRoute(route),
    approvalId: approvalId(route),
    items: reviewItems(route),
    images: { base: address(base), head: address(head), diff: address(diff), review: address(review) },
  };
}
