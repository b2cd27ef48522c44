// Turns `head: HOST[:project][/prefix]`, or a deployment event, into the address of this commit's preview.
import { type Options, UserError } from '@difftool/core/internal';
import type { GitHub } from '../github/client.ts';
import { payload } from '../github/event.ts';
import type { Target } from '../github/target.ts';
import { SHORTEST_MASK } from '../log.ts';
import { Channels } from './channels.ts';
import { cloudflare } from './cloudflare.ts';
import { netlify } from './netlify.ts';
import { type Host, type Preview, stateOf } from './preview.ts';
import { render } from './render.ts';
import { vercel, VERCEL_BOT } from './vercel.ts';
import { hasFinished, type PreviewRequest, waitForPreview } from './wait.ts';

const HOSTS: Record<string, Host> = { vercel, netlify, cloudflare, render };

function parseHead(head = ''): (PreviewRequest & { prefix: string }) | null {
  const [, name = '', project, prefix = ''] = /^(\w+)(?::([^/?]+))?([/?].*)?$/.exec(head) ?? [];
  return Object.hasOwn(HOSTS, name) ? { host: HOSTS[name]!, project: project?.trim(), prefix } : null;
}

/** Each project's deployment starts the workflow; those of other hosts and projects call for nothing. */
export function isOtherDeployment(options: Options, target: Target): boolean {
  const request = parseHead(options.head);
  // An event that does not say whose deployment it is must not pass for another's: that would be green unchecked.
  if (!request || !payload.deployment?.environment || !payload.deployment_status) return false;
  if (request.host === vercel && !payload.deployment.creator) return false;
  const project = request.host.projectOf?.(payload.deployment, target.pullNumber) ?? null;
  if (project === null) return true;
  return project !== '' && request.project !== undefined && project.toLowerCase() !== request.project.toLowerCase();
}

/** Whether head is to come from a deployment that has no address, as that of a database or a package has none. */
export const lacksSite = ({ head, against }: Options): boolean =>
  (head ?? against) === undefined &&
  payload.deployment_status !== undefined &&
  !payload.deployment_status.environment_url;

export async function hasFinishedPreview({ head }: Options, github: GitHub, target: Target): Promise<boolean> {
  const request = parseHead(head);
  return request !== null && hasFinished(request, new Channels(github, target));
}

/** The options with head's address filled in, or the reason why there is nothing to compare. */
export async function withPreview(
  options: Options,
  github: GitHub,
  target: Target,
  signal: AbortSignal,
): Promise<Options | { skipped: string }> {
  const request = parseHead(options.head);
  const preview = request ? await waitForPreview(request, new Channels(github, target), signal) : previewInEvent();
  if (!preview) return options;

  const build = `The ${request ? `${request.host.name} build` : 'deployment'}${preview.project && ` of ${preview.project}`}`;
  const detail = preview.detail ? `: ${preview.detail.replace(/\.$/, '')}` : '';
  if (preview.state === 'skipped') return { skipped: `${build} was skipped${detail}.` };
  if (preview.state === 'failed') throw new UserError(`${build} failed${detail}.`, 'Mend the build, and push again.');
  if (lacksSite(options)) return { skipped: 'The deployment has no address.' };

  const head = request || options.head === undefined ? addressOf(preview, request?.prefix ?? '', build) : options.head;
  const isVercel = request ? request.host === vercel : payload.deployment?.creator?.login === VERCEL_BOT;
  const headers = { ...options.mql.headers, 'x-vercel-skip-toolbar': '1' };
  const secrets = [...options.secrets, ...queryValuesOf(head)];
  return { ...options, head, secrets, mql: isVercel ? { ...options.mql, headers } : options.mql };
}

/** The address was not known when the options were read, and its query may be what lets a visitor in. */
const queryValuesOf = (head: string): string[] =>
  [...(URL.parse(head)?.searchParams.values() ?? [])].filter((value) => value.length >= SHORTEST_MASK);

function previewInEvent(): Preview | null {
  const status = payload.deployment_status;
  return status
    ? { project: '', state: stateOf(status), url: status.environment_url, detail: status.description }
    : null;
}

/** Anything but a web address would be read as a path on the runner. */
function addressOf({ url }: Preview, prefix: string, build: string): string {
  const address = URL.parse(url ?? '');
  if (!address || !/^https?:$/.test(address.protocol)) {
    throw new UserError(
      `${build} succeeded, but gives no preview address.`,
      'Turn on preview URLs, or give the address in head.',
    );
  }
  const [pathname = '', query] = prefix.split('?');
  address.pathname = address.pathname.replace(/\/$/, '') + pathname;
  if (query) address.search = query;
  return address.href;
}
