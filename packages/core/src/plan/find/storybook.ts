import * as z from 'zod';
import { UserError } from '../../util/errors.ts';
import { decodeJson } from '../../util/files/read.ts';
import { fetchListing, type Listing, type Listings, type Search, shown, type Site, unreadable } from './listing.ts';

const entries = z.record(
  z.string(),
  z.object({
    id: z.string().min(1),
    type: z.string().default('story'),
    subtype: z.string().optional(),
    parameters: z.object({ docsOnly: z.boolean().optional() }).optional(),
  }),
);

/** Storybook 6 has `stories` in stories.json; later ones have `entries` in index.json. */
const indexSchema = z.union([
  z.object({ entries }).transform((index) => index.entries),
  z.object({ stories: entries }).transform((index) => index.stories),
]);

export async function storybookListings(search: Search): Promise<Listings> {
  search.sites.forEach(refuseOneStory);
  const listings = await Promise.all(search.sites.map((site) => storiesOf(site, search)));
  if (listings.some(Boolean)) return listings;
  const addresses = search.sites.map((site) => shown(site.target.urlOf('/index.json'), site));
  throw new UserError(
    `Found no Storybook index at ${addresses.join(' or ')}.`,
    'Give the address of a Storybook, or the folder that "storybook build" wrote.',
  );
}

/** A side's query goes with every route, and Storybook would show this one story in place of each of the others. */
function refuseOneStory({ side, target }: Site): void {
  const name = ['path', 'id'].find((each) => target.url.searchParams.has(each));
  if (!name) return;
  throw new UserError(
    `The address of ${side} opens one story, through "${name}=".`,
    'Give the address of the Storybook itself, and choose stories with --include.',
  );
}

async function storiesOf(site: Site, search: Search): Promise<Listing | null> {
  for (const address of ['/index.json', '/stories.json'].map((name) => site.target.urlOf(name))) {
    const answer = await fetchListing(search.explorer, site, address);
    if ('body' in answer) return readIndex(answer.body, `the Storybook index ${shown(address, site)}`);
  }
  return null;
}

function readIndex(body: Uint8Array, what: string): Listing {
  const index = indexSchema.safeParse(decodeJson(body, what));
  if (!index.success) throw unreadable(what, 'it has no "entries" with an "id" each');
  const routes = Object.values(index.data)
    .filter(({ type, subtype, parameters }) => type === 'story' && subtype !== 'test' && !parameters?.docsOnly)
    .map(({ id }) => ({
      path: `/iframe.html?${new URLSearchParams({ id, viewMode: 'story' })}`,
      name: id,
      story: true,
    }));
  if (routes.length === 0) throw unreadable(what, 'it lists no stories');
  return { routes, isComplete: true };
}
