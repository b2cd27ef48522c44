import { variantName } from '../model/shot-id.ts';
import type { RouteResult } from '../model/summary.ts';

/** Names a route and variant within its run. Its folder, where it has its own, is short and already unique. */
export const routeId = (result: RouteResult): string =>
  result.outDir && result.outDir !== '.' ? result.outDir : `${result.route} ${variantName(result)}`.trimEnd();

/** What to put after the report's address to open it at this route and variant. */
export const routeFragment = (route: RouteResult): string =>
  `#${new URLSearchParams({ route: routeId(route) }).toString()}`;
