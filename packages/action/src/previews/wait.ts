import { setTimeout as sleep } from 'node:timers/promises';
import { context } from '@actions/github';
import { UserError } from '@difftool/core/internal';
import { grantAdvice } from '../github/client.ts';
import { input } from '../inputs.ts';
import { info } from '../log.ts';
import type { Channels } from './channels.ts';
import type { Host, Preview } from './preview.ts';

export interface PreviewRequest {
  host: Host;
  /** The project that the user named. */
  project: string | undefined;
}

const GRACE_SECONDS = 120;
const GRACE_INTERVALS = 6;

/** Looks until the build has finished, failed or been skipped. */
export async function waitForPreview(
  request: PreviewRequest,
  channels: Channels,
  signal: AbortSignal,
): Promise<Preview> {
  const [timeout, interval] = [input('provider-timeout'), input('provider-interval')];
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  const grace = Math.min(timeout, Math.max(GRACE_SECONDS, GRACE_INTERVALS * interval));
  info(`Waiting up to ${timeout} s for the ${request.host.name} preview of ${channels.target.sha.slice(0, 7)}.`);
  for (;;) {
    const waited = elapsed();
    const previews = await request.host.findPreviews(channels);
    const { preview, isSure } = choose(request, previews);
    const mayTake = (isSure && !preview?.isLastResort) || waited >= grace;
    if (preview && preview.state !== 'building' && mayTake) return preview;
    if (waited >= timeout || (channels.isShut && !preview)) throw notFound(request, previews, preview, channels);
    await sleep(Math.max(0, Math.min(interval, timeout - elapsed())) * 1000, undefined, { signal });
  }
}

/** Looks once. */
export async function hasFinished(request: PreviewRequest, channels: Channels): Promise<boolean> {
  const { preview, isSure } = choose(request, await request.host.findPreviews(channels));
  return isSure && preview !== undefined && !preview.isLastResort && preview.state !== 'building';
}

const nameOf = ({ project }: Preview): string => project || 'Preview';
const namesOf = (previews: Preview[]): string => previews.map(nameOf).toSorted().join(', ');

function choose({ host, project }: PreviewRequest, previews: Preview[]): { preview?: Preview; isSure: boolean } {
  const only = previews.length === 1 ? previews[0] : undefined;
  if (project !== undefined) {
    const named = previews.find((preview) => nameOf(preview).toLowerCase() === project.toLowerCase());
    return { preview: named ?? (only?.project === '' ? only : undefined), isSure: named !== undefined };
  }
  const repository = context.repo.repo;
  const preview = host.prefer?.(previews, repository) ?? only;
  if (preview || previews.length === 0) {
    // `shop-docs` may be ready before `shop` is even listed.
    const isExact = preview?.project.toLowerCase() === repository.toLowerCase();
    return { preview, isSure: isExact || !preview?.provisional || only?.state === 'failed' };
  }
  if (previews.every(({ state }) => state === 'skipped')) {
    return { preview: previews[0], isSure: !previews.some(({ provisional }) => provisional) };
  }
  throw new UserError(
    `${host.name} built several projects from this commit: ${namesOf(previews)}.`,
    `Choose one, as in "head: ${host.name.toLowerCase()}:${previews.map(nameOf).toSorted()[0]}".`,
  );
}

function notFound(
  { host, project }: PreviewRequest,
  previews: Preview[],
  chosen: Preview | undefined,
  { isShut, missingPermissions }: Channels,
): UserError {
  const grant = missingPermissions.size > 0 ? grantAdvice(...missingPermissions) : '';
  if (isShut) return new UserError(`The token may not read what ${host.name} reports.`, grant);
  const waited = `after ${input('provider-timeout')} s`;
  if (chosen) {
    return new UserError(
      `The ${host.name} preview was not ready ${waited}.`,
      `Raise provider-timeout. ${grant}`.trim(),
    );
  }
  if (previews.length > 0) {
    return new UserError(
      `${host.name} had no preview for the project ${project} ${waited}.`,
      `It has: ${namesOf(previews)}. Name one of those in head.`,
    );
  }
  return new UserError(
    `${host.name} had reported no preview for this commit ${waited}.`,
    grant ? `It may report where the token cannot read. ${grant}` : host.hint,
  );
}
