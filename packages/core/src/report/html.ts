import type { RouteResult, Summary } from '../model/summary.ts';
import { formatRatio } from '../util/text.ts';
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
  share: string;
  description: string;
}

/** The summary, with its routes worst first and with the phrases that every other report uses too. */
export interface ReportData extends Summary {
  routes: ReportRoute[];
  words: { counts: string; threshold: string; warningThreshold: string; drift: string[]; regressions: string[] };
}

type AddressOf = (imagePath: string) => string;

/** The whole of report.html. `addressOf` turns a path in a route's `images` into the address that the page loads. */
export function renderHtmlReport(summary: Summary, addressOf: AddressOf = relativeAddress): Promise<string> {
  const data: ReportData = {
    ...summary,
    routes: worstFirst(summary.routes).map((route) => reportRoute(route, addressOf)),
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

function reportRoute(route: RouteResult, addressOf: AddressOf): ReportRoute {
  const address = (imagePath: string | null): string | null => imagePath && addressOf(imagePath);
  const { base, head, diff, review } = route.images;
  return {
    ...route,
    id: routeId(route),
    share: formatShare(route),
    description: describeRoute(route),
    images: { base: address(base), head: address(head), diff: address(diff), review: address(review) },
  };
}
