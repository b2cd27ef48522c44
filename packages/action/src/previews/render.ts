import type { Deployment } from '../github/event.ts';
import { firstOfEach, type Host, stateOf } from './preview.ts';

/** Render deploys in a person's name, so only the environment tells: `<branch> - <service> PR #<n>`. */
function projectOf({ environment = '' }: Deployment, pullNumber: number | null): string | null {
  const [, service, number] = /^\S+ - (.+) PR #(\d+)$/.exec(environment) ?? [];
  return service && (pullNumber === null || Number(number) === pullNumber) ? service : null;
}

export const render: Host = {
  name: 'Render',
  hint: 'Check that pull request previews are turned on for the service.',
  projectOf,
  async findPreviews(channels) {
    const latest = firstOfEach(await channels.deployments(), (entry) => projectOf(entry, channels.target.pullNumber));
    return Promise.all(
      latest.map(async ([project, deployment]) => {
        const [status] = await channels.statusesOf(deployment);
        return { project, state: stateOf(status), url: status?.environment_url, detail: status?.description };
      }),
    );
  },
};
