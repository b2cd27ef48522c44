// Vercel always sets a commit status, whose link is a dashboard. The address is in a deployment, or only in its comment.
import * as z from 'zod';
import type { Deployment } from '../github/event.ts';
import type { Channels, CommitStatus } from './channels.ts';
import { firstOfEach, type Host, type Preview, stateOf } from './preview.ts';

export const VERCEL_BOT = 'vercel[bot]';

/** `Preview – shop` is for the project `shop`, and `Preview` for the only one. */
const projectIn = (name: string): string => /^.*? [–-] (.+)$/.exec(name)?.[1] ?? '';

const projectOf = ({ creator, environment = '' }: Deployment): string | null =>
  creator?.login === VERCEL_BOT ? projectIn(environment) : null;

const isPreview = ({ environment = '' }: Deployment): boolean => /^preview/i.test(environment);

async function findPreviews(channels: Channels): Promise<Preview[]> {
  const deployments = (await channels.deployments()).filter((deployment) => projectOf(deployment) !== null);
  const isLastResort = !deployments.some(isPreview);
  const statuses = firstOfEach(await channels.commitStatuses(), ({ context }) =>
    /^Vercel($| [–-] )/.test(context) ? projectIn(context) : null,
  );
  const previews = new Map<string, Preview>();
  for (const [project, deployment] of firstOfEach(
    isLastResort ? deployments : deployments.filter(isPreview),
    projectOf,
  )) {
    // A name means that there are other projects. Only the statuses list them before they are built.
    const provisional = project !== '' && statuses.length === 0;
    previews.set(project, { project, provisional, isLastResort, ...(await fromDeployment(channels, deployment)) });
  }
  const hasOnlyNamed = !isLastResort && !previews.has('');
  for (const [project, status] of statuses) {
    // Beside named deployments, a status with no name is about them, and is not one more project.
    if (project === '' && hasOnlyNamed) continue;
    const deployed = previews.get(project);
    const isSettled = deployed && (deployed.state !== 'building' || stateOf(status) === 'building');
    if (!isSettled) previews.set(project, { project, ...(await fromCommitStatus(channels, status)) });
  }
  return [...previews.values()];
}

async function fromDeployment(channels: Channels, deployment: Deployment): Promise<Omit<Preview, 'project'>> {
  const statuses = await channels.statusesOf(deployment);
  // A newer deployment makes this one inactive, but its own address goes on working.
  const status = statuses.find(({ state }) => state !== 'inactive') ?? statuses[0];
  return { state: stateOf(status), url: status?.environment_url || status?.target_url, detail: status?.description };
}

async function fromCommitStatus(channels: Channels, status: CommitStatus): Promise<Omit<Preview, 'project'>> {
  const state = stateOf(status);
  if (state !== 'ready') return { state, detail: status.description };
  // The comment is edited for each commit. The dashboard link tells whether it has reached this one.
  const build = (await channels.commentsBy(VERCEL_BOT))
    .flatMap(buildsIn)
    .find(
      ({ inspectorUrl, nextCommitStatus }) => inspectorUrl === status.target_url && nextCommitStatus === 'DEPLOYED',
    );
  return build?.previewUrl
    ? { state, url: build.previewUrl.replace(/^(https?:\/\/)?/, (scheme) => scheme || 'https://') }
    : { state: 'building' };
}

const build = z.object({
  previewUrl: z.string().nullish(),
  inspectorUrl: z.string().nullish(),
  nextCommitStatus: z.string().nullish(),
});

function buildsIn(comment: string): z.infer<typeof build>[] {
  const encoded = /^\[vc\]: #[^:\s]*:(\S+)/.exec(comment)?.[1] ?? '';
  try {
    return z.object({ projects: z.array(build) }).parse(JSON.parse(Buffer.from(encoded, 'base64').toString())).projects;
  } catch {
    return [];
  }
}

/** As microlinkhq/difftool chooses, but only where one project fits. */
function prefer(previews: Preview[], repository: string): Preview | undefined {
  const name = repository.toLowerCase();
  const rules = [
    (project: string) => project === name,
    (project: string) => project.includes(name),
    (project: string) => project === '',
  ];
  const fitting = rules.map((fits) => previews.filter(({ project }) => fits(project.toLowerCase())));
  const best = fitting.find((candidates) => candidates.length > 0);
  return best?.length === 1 ? best[0] : undefined;
}

export const vercel: Host = {
  name: 'Vercel',
  hint: 'Check that the repository is connected to Vercel, and that Vercel may build this branch.',
  findPreviews,
  projectOf,
  prefer,
};
