import type { PageFacts } from '../capture/shot.ts';
import { afterPrefix, canonicalPath, shownUrl } from '../sides/address.ts';
import type { LiveSide } from '../sides/side.ts';

/** A page's facts without secrets, and with paths that mean the same on both sides. */
export interface Visit extends PageFacts {
  /** The route that a redirect led to. Null when the page stayed on its own, under whatever host or spelling. */
  redirectedTo: string | null;
}

export function visitOf(side: LiveSide, route: string, facts: PageFacts): Visit {
  const asked = new URL(side.target.urlOf(route));
  const final = URL.parse(facts.finalUrl) ?? asked;
  const onSide = (pathname: string): string => afterPrefix(side.target, pathname) ?? pathname;
  return {
    ...facts,
    finalUrl: shownUrl(side, final, route),
    redirectedTo: canonicalPath(final.pathname) === canonicalPath(asked.pathname) ? null : onSide(final.pathname),
    failedAssets: facts.failedAssets.map((asset) => ({ ...asset, path: onSide(asset.path) })),
  };
}
