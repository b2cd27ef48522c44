// A stand-in for GitHub's API on loopback. It pages, limits and refuses as GitHub does.
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { type Answer, endpointsOf, type GitHubState, newState, REPOSITORY_NAME } from './github-endpoints.ts';
import { listen, type LoopbackServer } from './server.ts';

const TOKEN = 'ghs_standInWorkflowToken';

// As on Enterprise Server, the API's address has a path.
const API_PATH = '/api/v3';

export type GitHub = LoopbackServer & GitHubState & { apiUrl: string };

export async function startGitHub(settings: Partial<GitHubState> = {}): Promise<GitHub> {
  const server = await listen((request, response) => {
    void answer(github, request).then(({ status = 200, headers, body }) => {
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    });
  });
  const github: GitHub = { token: TOKEN, ...newState(), ...settings, ...server, apiUrl: server.url + API_PATH };
  return github;
}

const refusal = (status: number, message: string): Answer => ({ status, body: { message } });

async function answer(github: GitHub, request: IncomingMessage): Promise<Answer> {
  const url = new URL(request.url!, github.url);
  const name = `${request.method} ${url.pathname.replace(API_PATH, '').replace(`/repos/${REPOSITORY_NAME}`, '')}`;
  const sent = request.method === 'GET' || request.method === 'DELETE' ? {} : ((await json(request)) as object);
  if (request.headers.authorization !== `token ${github.token}`) return refusal(401, 'Bad credentials');
  const interruption = github.intercept?.(name);
  if (interruption) return interruption;

  for (const [pattern, permission, handle] of endpointsOf(github)) {
    const match = new RegExp(`^${pattern}$`).exec(name);
    if (!match) continue;
    const granted = github.permissions.flatMap((scope) => [scope, scope.replace('write', 'read')]);
    if (permission && !granted.includes(permission)) return refusal(403, 'Resource not accessible by integration');
    const result = handle({ id: match[1] ?? '', query: url.searchParams, sent });
    return 'items' in result ? pageOf(result.items, result.wrappedIn, url) : result;
  }
  return refusal(404, 'Not Found');
}

function pageOf(items: unknown[], wrappedIn: string | undefined, url: URL): Answer {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const number = Number(url.searchParams.get('page') ?? 1);
  const page = items.slice((number - 1) * size, number * size);
  url.searchParams.set('page', String(number + 1));
  return {
    headers: number * size < items.length ? { link: `<${url.href}>; rel="next"` } : {},
    body: wrappedIn ? { total_count: items.length, [wrappedIn]: page } : page,
  };
}
