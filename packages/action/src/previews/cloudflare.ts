import type { CheckRun } from './channels.ts';
import { firstOfEach, type Host, type Preview } from './preview.ts';

function projectOf({ app, name, details_url: dashboard }: CheckRun): string | null {
  const kind = /^(?:Cloudflare Pages|Workers Builds)(?:: *(.+))?/.exec(name);
  if (app?.slug !== 'cloudflare-workers-and-pages' || !kind) return null;
  return kind[1] ?? /\/pages\/view\/([^/?#]+)/.exec(dashboard ?? '')?.[1] ?? '';
}

/** Pages writes an HTML table and Workers lines of text. Both also give a branch's address, which may be stale. */
function addressIn(summary: string): string | undefined {
  const entries = summary.split(/<tr\b/i.test(summary) ? /<tr\b/i : '\n');
  const entry = entries.find((text) => /(?<!Branch )Preview URL/.test(text));
  return /https?:\/\/[^\s'"<>()[\]]+/.exec(entry ?? '')?.[0];
}

function stateOf({ status, conclusion }: CheckRun): Preview['state'] {
  if (status !== 'completed') return 'building';
  if (conclusion === 'success') return 'ready';
  return conclusion === 'skipped' ? 'skipped' : 'failed';
}

export const cloudflare: Host = {
  name: 'Cloudflare',
  hint: 'Cloudflare Pages builds no preview for a fork, and reports nothing for a build that it skips.',
  async findPreviews(channels) {
    return firstOfEach(await channels.checkRuns(), projectOf).map(([project, run]) => ({
      project,
      state: stateOf(run),
      url: addressIn(run.output?.summary ?? ''),
      detail: run.output?.title,
    }));
  },
};
