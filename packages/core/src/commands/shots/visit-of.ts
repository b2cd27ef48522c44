import { afterPrefix, routeAt } from '../../model/live-target.ts';
import type { LiveSide } from '../../model/side.ts';
import type { PageFacts, Visit } from '../../model/visit.ts';
import { canonicalPath, joinRoute, withoutSecrets } from '../../util/address.ts';
import { withSecretsHidden } from '../../util/secret-names.ts';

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

/** An address as output shows it. Of its query only what the route itself asked for is kept: redirects add tokens. */
export function shownUrl(side: LiveSide, url: URL, route: string): string {
  const asked = new URL(joinRoute('http://host', route)).searchParams;
  const kept = new URLSearchParams([...url.searchParams].filter(([name, value]) => asked.has(name, value)));
  const ownRoute = (side.pages ?? side.needsCrawl) && routeAt(side.target, url);
  const address = ownRoute ? joinRoute(side.label, ownRoute) : withoutSecrets(url.href);
  return kept.size > 0 ? withSecretsHidden(`${address}?${kept.toString()}`) : address;
}
