// The one comment that is edited in place.
import { context } from '@actions/github';
import { type GitHub, inFullPages } from '../github/client.ts';
import { isRefusal } from '../github/retry.ts';
import { input } from '../inputs.ts';
import { type Memory, NO_MEMORY, readMemory, withoutMemory, writeMemory } from './memory.ts';

export interface StickyComment {
  id: number;
  author: string;
  updatedAt: string | undefined;
  memory: Memory;
  /** The Markdown that people see. */
  text: string;
}

export interface Content extends Pick<Memory, 'shown' | 'sha'> {
  isFailing: boolean;
  /** For content that keeps an earlier result in view: whether that one failed. */
  holdsFailure?: boolean;
  /** It is told how many bytes are left for it. */
  render: (maxBytes: number) => string;
}

/** GitHub's limit is 65,536 characters, and no text has more of them than bytes. The rest is for a skip's note. */
const MAX_COMMENT_BYTES = 64_000;

const WORKFLOW_BOT = 'github-actions[bot]';

/** Anyone can paste the marker, and the token could edit their comment, so the author must match too. */
export async function findComments(github: GitHub, pullNumber: number): Promise<StickyComment[]> {
  const marker = input('comment-marker');
  const comments = await github.paginate(github.rest.issues.listComments, {
    ...inFullPages(),
    issue_number: pullNumber,
  });
  const marked = comments.flatMap(({ id, user, updated_at: updatedAt, body = '' }) => {
    const rest = body.slice(marker.length);
    if (!body.startsWith(marker) || !/^\r?\n/.test(rest)) return [];
    return [{ id, author: user?.login ?? '', updatedAt, memory: readMemory(rest), text: withoutMemory(rest) }];
  });
  const first = marked.length > 0 ? await ownAmong(marked, github) : undefined;
  // A person may have pasted the marker by hand, and that comment is not this Action's to delete.
  const isTwin = ({ author, memory }: StickyComment): boolean =>
    author === first?.author && (author.endsWith('[bot]') || memory !== NO_MEMORY);
  return marked.filter((comment) => comment === first || isTwin(comment));
}

async function ownAmong(marked: StickyComment[], github: GitHub): Promise<StickyComment | undefined> {
  const by = (login: string): StickyComment | undefined => marked.find(({ author }) => author === login);
  const person = await personLogin(github);
  if (person) return by(person);
  const byApps = marked.filter(({ author }) => author.endsWith('[bot]') && author !== WORKFLOW_BOT);
  const app = byApps.length > 0 ? await appLogin(github) : WORKFLOW_BOT;
  if (app) return by(app);
  // With no way to learn an app's name, its comment is known by the record that only this Action writes.
  return by(WORKFLOW_BOT) ?? byApps.find(({ memory }) => memory !== NO_MEMORY);
}

/** Null for an app's token, the workflow's among them. */
const personLogin = (github: GitHub): Promise<string | null> =>
  github.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    (error: unknown) => {
      if (isRefusal(error)) return null;
      throw error;
    },
  );

/** Only GraphQL tells an app its own name. */
async function appLogin(github: GitHub): Promise<string | null> {
  const answer = await github.graphql<{ viewer?: { login: string } }>('query { viewer { login } }').catch(() => null);
  return answer?.viewer ? answer.viewer.login.replace(/(\[bot\])?$/, '[bot]') : null;
}

/** Gives the comment's id. */
export async function writeComment(
  github: GitHub,
  pullNumber: number,
  existing: StickyComment | null,
  memory: Memory,
  render: Content['render'],
): Promise<number> {
  const hidden = `${input('comment-marker')}\n${writeMemory(memory)}\n\n`;
  const body = hidden + render(MAX_COMMENT_BYTES - Buffer.byteLength(hidden));
  if (!existing)
    return (await github.rest.issues.createComment({ ...context.repo, issue_number: pullNumber, body })).data.id;
  await github.rest.issues.updateComment({ ...context.repo, comment_id: existing.id, body });
  return existing.id;
}
