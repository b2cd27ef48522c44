import { paint, scratchFolder, writeFiles } from '@difftool/testkit';
import { startGitHub } from '@difftool/testkit/github';
import { startArtifactService } from '@difftool/testkit/github-artifacts';
import { tick } from '@difftool/testkit/github-endpoints';
import { runStep } from '@difftool/testkit/github-runner';
import { onTestFinished } from 'vitest';

export const MARKER = '<!-- microlink-difftool -->';

export const WHITE = paint(100, 100);

/** A square of `size` px is `size`² hundredths of a percent of the image. */
export const square = (size, colour = [200, 0, 0], x = 10) => ({ x, y: 10, width: size, height: size, colour });
export const withSquare = (...args) => paint(100, 100, [square(...args)]);

/** Two folders of shots, from each route's head image. Base is white. */
export const sides = (heads) =>
  Object.fromEntries(
    Object.entries(heads).flatMap(([name, head]) => [
      [`base/${name}`, WHITE],
      [`head/${name}`, head],
    ]),
  );

export const FAILING = sides({ 'home.png': withSquare(40), 'about.png': WHITE });
export const PASSING = sides({ 'home.png': WHITE, 'about.png': WHITE });

/** A repository on the stand-in, a workspace with these files, and a way to run steps in it. */
export async function startJob(files = FAILING, settings = {}) {
  const [github, service] = await Promise.all([startGitHub(settings), startArtifactService()]);
  onTestFinished(() => Promise.all([github.close(), service.close()]));
  const [workspace, temp] = [scratchFolder(files), scratchFolder()];
  return {
    github,
    workspace,
    temp,
    artifacts: service.artifacts,
    comment: () => github.comments.findLast(({ user }) => user.login === github.login)?.body,
    run: (inputs = {}, setup = {}) =>
      runStep({
        github,
        workspace,
        temp,
        inputs: { base: 'base', head: 'head', ...inputs },
        ...setup,
        env: { ...service.env, ...setup.env },
      }),
  };
}

let commits = 0;

/** Moves the pull request to a new commit with these head images, and gives its hash. */
export function push(job, heads) {
  writeFiles(job.workspace, sides(heads));
  return (job.github.pulls[0].head.sha = String(++commits).padEnd(40, 'c'));
}

/** Adds the label as a person would, and gives the event that GitHub then sends. */
export function addLabel(github, login, name = 'visual-approved') {
  const at = tick();
  const pull = Object.assign(github.pulls[0], { labels: [{ name }], updated_at: at });
  github.issueEvents.push({ event: 'labeled', label: { name }, actor: { login }, created_at: at });
  return [
    'pull_request',
    { action: 'labeled', label: { name }, sender: { login }, pull_request: structuredClone(pull) },
  ];
}

/** The event for the first pull request's turn in the merge queue. */
export const inQueue = (github, head_sha = 'e'.repeat(40), base_sha = 'b'.repeat(40)) => [
  'merge_group',
  {
    action: 'checks_requested',
    merge_group: {
      head_sha,
      base_sha,
      head_ref: `refs/heads/gh-readonly-queue/release/pr-1-a/pr-${github.pulls[0].number}-${base_sha}`,
    },
  },
];

export const writesTo = (github) =>
  github.requests.filter(({ method, url }) => method !== 'GET' && !url.endsWith('/graphql'));

export const vercelDeployment = (id, sha, environment, ...statuses) => ({
  id,
  sha,
  environment,
  created_at: tick(),
  creator: { login: 'vercel[bot]' },
  statuses: statuses.map((status, index) => ({ id: index + 1, created_at: tick(), ...status })),
});
