// The one comment that is edited in place.
import { context } from '@actions/github';
import { type GitHub, inFullPages } from '../github/client.ts';
import { input } from '../inputs.ts';
import { type Memory, readMemory, writeMemory } from './memory.ts';

export interface StickyComment {
  id: number;
  updatedAt: string;
  memory: Memory;
}

/** GitHub's limit is 65,536 characters. No text has more characters than bytes. */
const MAX_COMMENT_BYTES = 65_000;

/** Anyone can paste the marker, and the token could edit their comment, so the author must match too. */
export async function findComment(github: GitHub, pullNumber: number): Promise<StickyComment | null> {
  const marker = input('comment-marker');
  const comments = await github.paginate(github.rest.issues.listComments, {
    ...inFullPages(),
    issue_number: pullNumber,
  });
  const marked = comments.filter(
    ({ body = '' }) => body.startsWith(marker) && /^\r?\n/.test(body.slice(marker.length)),
  );
  if (marked.length === 0) return null;
  const login = await ownLogin(github);
  const own = marked.find(({ user }) => user?.login === login);
  return own ? { id: own.id, updatedAt: own.updated_at, memory: readMemory(own.body!.slice(marker.length)) } : null;
}

/** `GET /user` answers for a person's token. An app's, the workflow's among them, is known only to GraphQL. */
async function ownLogin(github: GitHub): Promise<string> {
  try {
    return (await github.rest.users.getAuthenticated()).data.login;
  } catch {
    const answer = await github.graphql<{ viewer?: { login: string } }>('query { viewer { login } }').catch(() => null);
    return `${answer?.viewer?.login.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`;
  }
}

/** `render` is told how many bytes are left for it. */
export async function writeComment(
  github: GitHub,
  pullNumber: number,
  existing: StickyComment | null,
  memory: Memory,
  render: (maxBytes: number) => string,
): Promise<string> {
  const hidden = `${input('comment-marker')}\n${writeMemory(memory)}\n\n`;
  const body = hidden + render(MAX_COMMENT_BYTES - Buffer.byteLength(hidden));
  const { data } = existing
    ? await github.rest.issues.updateComment({ ...context.repo, comment_id: existing.id, body })
    : await github.rest.issues.createComment({ ...context.repo, issue_number: pullNumber, body });
  return data.html_url;
}
