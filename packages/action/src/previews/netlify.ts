// Netlify reports in a commit status, whose name a site may choose. Its link is to the preview or to the dashboard.
import type { CommitStatus } from './channels.ts';
import { firstOfEach, type Host, stateOf } from './preview.ts';

const NAMED_CONTEXT = /^netlify\/(.+)\/deploy-preview$/;
const PLAIN_CONTEXT = 'deploy/netlify';
const DASHBOARD = /^https:\/\/app\.netlify\.com\/(?:sites|projects)\/([\w-]+)(?:\/deploys\/([\da-f]+))?/;
const PREVIEW = /^https:\/\/[\w-]+?--([\w-]+)\.netlify\.(?:app|com)(?:\/|$)/;

const isFromNetlify = ({ context, creator, target_url: link }: CommitStatus): boolean =>
  NAMED_CONTEXT.test(context) ||
  context === PLAIN_CONTEXT ||
  creator?.login === 'netlify[bot]' ||
  DASHBOARD.test(link ?? '');

const siteIn = ({ context, target_url: link }: CommitStatus): string | undefined =>
  (NAMED_CONTEXT.exec(context) ?? DASHBOARD.exec(link ?? '') ?? PREVIEW.exec(link ?? ''))?.[1];

/** The dashboard's page for a deploy names that deploy's lasting address. */
function addressIn({ target_url: link }: CommitStatus): string | null {
  const [dashboard, site, deploy] = DASHBOARD.exec(link ?? '') ?? [];
  if (!dashboard) return link;
  return deploy ? `https://${deploy}--${site}.netlify.app` : null;
}

export const netlify: Host = {
  name: 'Netlify',
  hint: 'Check that Deploy Previews and their commit statuses are turned on.',
  async findPreviews(channels) {
    const statuses = await channels.commitStatuses();
    // A preview on the site's own domain tells neither whose it is nor which site, but the status before it did.
    const siteOf = (status: CommitStatus): string | null => {
      const namesakes = statuses.filter(({ context }) => context === status.context);
      if (!namesakes.some(isFromNetlify)) return null;
      const site = [status, ...namesakes].map(siteIn).find(Boolean);
      return site ?? (status.context === PLAIN_CONTEXT ? '' : status.context);
    };
    return firstOfEach(statuses, siteOf).map(([project, status]) => ({
      project,
      state: stateOf(status),
      url: addressIn(status),
      detail: status.description,
    }));
  },
};
