import type { Deployment, DeploymentStatus } from '../github/event.ts';
import type { Channels } from './channels.ts';

/** One project's build of the commit. */
export interface Preview {
  /** Empty where the host gives no name, as Vercel does for a repository's only project. */
  project: string;
  state: 'building' | 'ready' | 'failed' | 'skipped';
  url?: string | null;
  /** The host's own words on the state. */
  detail?: string | null;
  /** Other projects may still turn up. Unless it is named, or has the repository's name, it is taken only after a grace period. */
  provisional?: boolean;
  /** Not a preview at all, but such as production's build of the same commit. Taken only after the grace period. */
  isLastResort?: boolean;
}

export interface Host {
  name: string;
  /** Why nothing may ever turn up. */
  hint: string;
  findPreviews(channels: Channels): Promise<Preview[]>;
  /** For a host that reports through deployments: the project that one is for, or null when it is not the host's. */
  projectOf?(deployment: Deployment, pullNumber: number | null): string | null;
  /** Picks among several projects when the user named none. */
  prefer?(previews: Preview[], repository: string): Preview | undefined;
}

// The whole text must say so: a description may be a commit's subject, such as "Skipped items show in the cart".
const SKIPPED =
  /^((deploy preview|deploy(ment)?|build) (was )?)?(cancell?ed|skipped)( by ignored build step| [-–] not affected| due to .*)?[.!]?$/i;

/** Reads the state of a commit status or a deployment status. Hosts report a build that they skipped as a success. */
export function stateOf(status: Pick<DeploymentStatus, 'state' | 'description'> | undefined): Preview['state'] {
  if (status?.state === 'failure' || status?.state === 'error') return 'failed';
  if (status?.state !== 'success' && status?.state !== 'inactive') return 'building';
  if (SKIPPED.test(status.description ?? '')) return 'skipped';
  return status.state === 'success' ? 'ready' : 'building';
}

/** Keeps the first item for each key. */
export function firstOfEach<Item>(items: Item[], keyOf: (item: Item) => string | null): [string, Item][] {
  const first = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== null && !first.has(key)) first.set(key, item);
  }
  return [...first];
}
