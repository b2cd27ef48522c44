// The words around core's Markdown, for the comment and the job summary.
import {
  code,
  describeCounts,
  lines,
  link,
  type Origin,
  paragraphs,
  prose,
  renderMarkdown,
  type Summary,
  VERDICT_ICONS,
} from '@difftool/core/internal';
import { repositoryUrl, runUrl } from '../github/client.ts';
import { input } from '../inputs.ts';
import type { Published } from '../publish/index.ts';
import { canBeAccepted } from './approval.ts';
import type { Thread } from './thread.ts';

const MOST_NOTICE_LINES = 30;
const LONGEST_SKIP_REASON = 300;

function commitLine(sha: string): string {
  const run = link('workflow run', runUrl());
  return sha ? `Commit ${link(code(sha.slice(0, 7)), `${repositoryUrl()}/commit/${sha}`)} · ${run}` : run;
}

export interface Result {
  summary: Summary;
  sha: string;
  published: Published;
  /** Who accepted the changes. */
  acceptedBy: string | null;
  /** Whether a cause's line is one to link to. */
  isInChange: (origin: Origin) => boolean;
}

const addressOfLine = (sha: string, { file, line }: Origin): string =>
  // Without `plain`, a Markdown file is shown rendered and has no lines.
  `${repositoryUrl()}/blob/${sha}/${file.split('/').map(encodeURIComponent).join('/')}${line === null ? '' : `${/\.mdx?$/.test(file) ? '?plain=1' : ''}#L${line}`}`;

/** `thread` is given where adding the label would work. */
export function renderResult(result: Result, thread: Thread | null, maxBytes?: number): string {
  const { summary, sha, published, acceptedBy } = result;
  const title = acceptedBy
    ? `${VERDICT_ICONS.pass} Changes accepted by ${code(acceptedBy)} (${describeCounts(summary)})`
    : undefined;
  return renderMarkdown(summary, {
    ...published.links,
    title,
    addressOfOrigin: (origin) => (sha && result.isInChange(origin) ? addressOfLine(sha, origin) : null),
    intro: [commitLine(sha), thread ? labelAdvice(result, thread) : ''],
    outro: [published.extras.join(' ')],
    maxBytes,
  });
}

function labelAdvice({ summary, acceptedBy }: Result, { hasLabel, approval }: Thread): string {
  const label = `the label ${code(input('approve-label'))}`;
  if (acceptedBy) return `They stay accepted while the pull request has ${label} and nothing else changes.`;
  if (summary.passed) return '';
  if (!canBeAccepted(summary)) return hasLabel ? `An error cannot be accepted with ${label}.` : '';
  if (!hasLabel) return `If these changes are intended, add ${label} to accept them.`;
  const why = approval
    ? `There are changes beyond those that ${code(approval.by)} accepted.`
    : 'The label was added before these changes were shown.';
  return `${why} To accept them, remove ${label} and add it again.`;
}

/** For a run with no result. `heading` is Markdown and `message` plain text. */
const renderNotice = (heading: string, sha: string, message: string): string =>
  `${paragraphs(heading, commitLine(sha), ...lines(message).slice(0, MOST_NOTICE_LINES).map(prose))}\n`;

export const renderBreak = (sha: string, message: string): string =>
  renderNotice('## ❌ Broken run: there is no result', sha, message);

export const SKIP_HEADING = '## ⏭️ Nothing was compared';
export const SKIP_NOTE_START = '> ⏭️ **Nothing was compared.**';

export const renderSkip = (sha: string, reason: string): string => renderNotice(SKIP_HEADING, sha, reason);

/** One line, to stand above an earlier result. */
export function renderSkipNote(sha: string, reason: string): string {
  const why = prose(reason);
  const fitting = why.length <= LONGEST_SKIP_REASON ? why : 'The build was skipped.';
  return `${SKIP_NOTE_START} ${commitLine(sha)}. ${fitting} The last result, below, is for an earlier commit.`;
}
