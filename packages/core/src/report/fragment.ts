import type { RouteResult } from '../summary.ts';

/** Names a route and variant within its run. Its folder, where it has its own, is short and already unique. */
export function routeId({ outDir, route, viewport, colorScheme, locale, part }: RouteResult): string {
  return outDir && outDir !== '.' ? outDir : [route, viewport, colorScheme, locale, part].filter(Boolean).join(' ');
}

/** What to put after the report's address to open it at this route and variant. */
export const routeFragment = (route: RouteResult): string =>
  `#${new URLSearchParams({ route: routeId(route) }).toString()}`;
