// What the GitHub stand-in holds, and the endpoints that read and write it.
export const REPOSITORY_NAME = 'acme/shop';
export const SHA = 'a1b2c3d4'.repeat(5);
const PULL_NUMBER = 7;

const LONGEST_COMMENT = 65_536;

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

export interface Pull {
  number: number;
  state: 'open' | 'closed';
  updated_at?: string;
  head: { sha: string; repo: { full_name: string } };
  merge_commit_sha?: string;
  labels: { name: string }[];
}

export interface Comment {
  id: number;
  user: { login: string };
  body: string;
  updated_at?: string;
}

type OnCommit = { sha: string } & Record<string, unknown>;

export interface GitHubState {
  token: string;
  /** Whose token it is. An app's login ends in `[bot]`. */
  login: string;
  permissions: string[];
  isPrivate: boolean;
  /** Knows only the endpoints that the Action cannot do without, and tells no times. */
  isBare?: boolean;
  pulls: Pull[];
  /** These three belong to the first pull request. */
  files: { filename: string; status: string; patch?: string }[];
  comments: Comment[];
  issueEvents: object[];
  deployments: (OnCommit & { id: number; statuses: object[] })[];
  /** Oldest first. */
  statuses: OnCommit[];
  checkRuns: OnCommit[];
  /** Sees each request first, as `GET /pulls/7`. It may change the state, or answer in the endpoint's place. */
  intercept?: (request: string) => Answer | undefined;
}

export const newPull = (fields: Partial<Pull> = {}): Pull => ({
  number: PULL_NUMBER,
  state: 'open',
  head: { sha: SHA, repo: { full_name: REPOSITORY_NAME } },
  labels: [],
  ...fields,
});

/** The permissions are those of a workflow written for microlinkhq/difftool. */
export const newState = (): Omit<GitHubState, 'token'> => ({
  login: 'github-actions[bot]',
  permissions: ['pull-requests: write', 'deployments: read'],
  isPrivate: true,
  pulls: [newPull()],
  files: [],
  comments: [],
  issueEvents: [],
  deployments: [],
  statuses: [],
  checkRuns: [],
});

let ticks = 0;

/** GitHub's times are whole seconds, so each thing that happens here takes one. */
export const tick = (): string => new Date(Date.UTC(2027, 0, 1, 0, 0, ++ticks)).toISOString().replace('.000', '');

interface Call {
  /** What the pattern's group matched. */
  id: string;
  query: URLSearchParams;
  sent: { body?: string };
}

type Endpoint = [
  pattern: string,
  permission: string | null,
  handle: (call: Call) => Answer | { items: unknown[]; wrappedIn?: string },
];

const found = (body: unknown): Answer => (body ? { body } : { status: 404, body: { message: 'Not Found' } });

export function endpointsOf(state: GitHubState): Endpoint[] {
  const { pulls, comments, deployments } = state;
  const on = <Item extends OnCommit>(items: Item[], sha: string | null): Item[] =>
    items.filter((item) => sha === null || item.sha === sha);
  const isOwn = (pull: Pull): boolean => pull.head.repo.full_name === REPOSITORY_NAME;
  const notForApps = { status: 403, body: { message: 'Resource not accessible by integration' } };
  const [read, write] = ['pull-requests: read', 'pull-requests: write'];
  const extras: Endpoint[] = [
    ['POST /api/graphql', null, () => found({ data: { viewer: { login: state.login } } })],
    ['GET ', null, () => found({ private: state.isPrivate })],
    ['GET /pulls', read, ({ query }) => ({ items: pulls.filter((pull) => pull.state === query.get('state')) })],
    [`GET /pulls/${pulls[0]?.number}/files`, read, () => ({ items: state.files })],
    [`GET /issues/${pulls[0]?.number}/events`, read, () => ({ items: state.issueEvents })],
  ];
  return [
    ...(state.isBare ? [] : extras),
    ['GET /user', null, () => (state.login.endsWith('[bot]') ? notForApps : found({ login: state.login }))],
    ['GET /pulls/(\\d+)', read, ({ id }) => found(pulls.find((pull) => pull.number === Number(id)))],
    [
      'GET /commits/(\\w+)/pulls',
      read,
      ({ id }) => ({ items: pulls.filter((pull) => isOwn(pull) && pull.head.sha === id) }),
    ],
    [`GET /issues/${pulls[0]?.number}/comments`, read, () => ({ items: comments })],
    [`POST /issues/${pulls[0]?.number}/comments`, write, ({ sent }) => saveComment(state, undefined, sent.body)],
    ['PATCH /issues/comments/(\\d+)', write, ({ id, sent }) => saveComment(state, Number(id), sent.body)],
    ['DELETE /issues/comments/(\\d+)', write, ({ id }) => deleteComment(state, Number(id))],
    ['GET /deployments', 'deployments: read', ({ query }) => ({ items: on(deployments, query.get('sha')) })],
    [
      'GET /deployments/(\\d+)/statuses',
      'deployments: read',
      ({ id }) => ({ items: deployments.find((deployment) => deployment.id === Number(id))?.statuses ?? [] }),
    ],
    ['GET /commits/(\\w+)/statuses', 'statuses: read', ({ id }) => ({ items: on(state.statuses, id).toReversed() })],
    [
      'GET /commits/(\\w+)/check-runs',
      'checks: read',
      ({ id }) => ({ items: on(state.checkRuns, id), wrappedIn: 'check_runs' }),
    ],
  ];
}

/** Like GitHub, it lets a token with write access edit anyone's comment. */
function saveComment({ comments, login, isBare }: GitHubState, id: number | undefined, body = ''): Answer {
  if (body.length > LONGEST_COMMENT) {
    return { status: 422, body: { message: `Body is too long (maximum is ${LONGEST_COMMENT} characters)` } };
  }
  if (id === undefined)
    comments.push({ id: Math.max(0, ...comments.map((comment) => comment.id)) + 1, user: { login }, body });
  const comment = id === undefined ? comments.at(-1) : comments.find((candidate) => candidate.id === id);
  if (!comment) return found(null);
  Object.assign(comment, { body }, !isBare && { updated_at: tick() });
  return { status: id === undefined ? 201 : 200, body: comment };
}

function deleteComment({ comments }: GitHubState, id: number): Answer {
  const index = comments.findIndex((comment) => comment.id === id);
  if (index < 0) return found(null);
  comments.splice(index, 1);
  return { status: 204, body: undefined };
}
