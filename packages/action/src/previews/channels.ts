import { type GitHub, inFullPages } from '../github/client.ts';
import { type Deployment, type DeploymentStatus, payload } from '../github/event.ts';
import { isRefusal } from '../github/retry.ts';
import type { Target } from '../github/target.ts';

export interface CommitStatus extends Omit<DeploymentStatus, 'target_url'> {
  context: string;
  target_url: string | null;
  creator?: { login: string } | null;
}

export interface CheckRun {
  id: number;
  name: string;
  status: string;
  conclusion: string | null;
  details_url: string | null;
  app: { slug?: string } | null;
  output?: { title: string | null; summary: string | null };
}

/** GitHub promises an order only for commit statuses. */
const newestFirst = <Item extends { id: number; created_at?: string }>(items: Item[]): Item[] =>
  items.toSorted((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? '') || b.id - a.id);

/** The places on GitHub where hosts report on a commit. One that the token may not read is empty, and noted. */
export class Channels {
  readonly target: Target;
  readonly missingPermissions = new Set<string>();
  readonly #github: GitHub;
  #hasReadAny = false;

  constructor(github: GitHub, target: Target) {
    this.#github = github;
    this.target = target;
  }

  /** Every channel that was tried is refused, so waiting is of no use. */
  get isShut(): boolean {
    return !this.#hasReadAny;
  }

  async deployments(): Promise<Deployment[]> {
    const { paginate, rest } = this.#github;
    const listed = await this.#read('deployments: read', () =>
      paginate(rest.repos.listDeployments, { ...inFullPages(), sha: this.target.sha }),
    );
    const inEvent = payload.deployment?.sha === this.target.sha ? [payload.deployment] : [];
    return newestFirst([...listed, ...inEvent]);
  }

  async statusesOf({ id }: Deployment): Promise<DeploymentStatus[]> {
    if (payload.deployment?.id === id && payload.deployment_status) return [payload.deployment_status];
    const { paginate, rest } = this.#github;
    return this.#read('deployments: read', () =>
      paginate(rest.repos.listDeploymentStatuses, { ...inFullPages(), deployment_id: id }),
    ).then(newestFirst);
  }

  commitStatuses(): Promise<CommitStatus[]> {
    const { paginate, rest } = this.#github;
    return this.#read('statuses: read', () =>
      paginate(rest.repos.listCommitStatusesForRef, { ...inFullPages(), ref: this.target.sha }),
    );
  }

  checkRuns(): Promise<CheckRun[]> {
    const { paginate, rest } = this.#github;
    return this.#read('checks: read', () =>
      paginate(rest.checks.listForRef, { ...inFullPages(), ref: this.target.sha }),
    ).then(newestFirst);
  }

  async commentsBy(login: string): Promise<string[]> {
    const { paginate, rest } = this.#github;
    const number = this.target.pullNumber;
    if (number === null) return [];
    const comments = await this.#read('pull-requests: write', () =>
      paginate(rest.issues.listComments, { ...inFullPages(), issue_number: number }),
    );
    return comments.flatMap(({ user, body }) => (user?.login === login && body ? body : []));
  }

  async #read<Item>(permission: string, list: () => Promise<Item[]>): Promise<Item[]> {
    if (this.missingPermissions.has(permission)) return [];
    try {
      const items = await list();
      this.#hasReadAny = true;
      return items;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.missingPermissions.add(permission);
      return [];
    }
  }
}
