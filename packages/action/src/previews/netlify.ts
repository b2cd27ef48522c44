import { firstOfEach, type Host, stateOf } from './preview.ts';

export const netlify: Host = {
  name: 'Netlify',
  hint: 'Check that Deploy Previews and their commit statuses are turned on.',
  async findPreviews(channels) {
    const statuses = await channels.commitStatuses();
    return firstOfEach(statuses, ({ context }) => /^netlify\/(.+)\/deploy-preview$/.exec(context)?.[1] ?? null).map(
      ([project, status]) => ({ project, state: stateOf(status), url: status.target_url, detail: status.description }),
    );
  },
};
