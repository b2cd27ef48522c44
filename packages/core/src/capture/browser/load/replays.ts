import type { Replay } from '../../../model/page-inputs.ts';
import { withoutFragment } from '../../../util/address.ts';
import type { Tab } from '../tab.ts';

/** Answers each of these addresses once, in the place of its server. The tab serves no later visit. */
export async function applyReplays(tab: Tab, replays: Replay[]): Promise<void> {
  for (const { url, body, ...answer } of replays) {
    tab.reusable = false;
    await tab.page.route(
      ({ href }) => withoutFragment(href) === url,
      // WebKit cannot be handed a redirect, and the page may have gone meanwhile.
      (route) =>
        route.fulfill({ ...answer, body: Buffer.from(body) }).catch(() => route.fallback().catch(() => undefined)),
      { times: 1 },
    );
  }
}
