// A server with the fewest endpoints and fields, and a runner that passes only what it must.
import { writeFiles } from '@difftool/testkit';
import { SHA } from '@difftool/testkit/github-endpoints';
import { expect, test } from 'vitest';
import { FAILING, MARKER, sides, startJob, WHITE, withSquare } from './support.ts';

async function startBareJob(settings = {}) {
  const job = await startJob(FAILING, { isBare: true, ...settings });
  const [pull] = job.github.pulls;
  const event = (fields = {}) => [
    'pull_request',
    { pull_request: { number: pull.number, head: { sha: pull.head.sha } }, ...fields },
  ];
  const run = (setup = {}, inputs = {}) =>
    job.run(inputs, { isBare: true, event: event(), ...setup, env: { ACTIONS_RESULTS_URL: '', ...setup.env } });
  return {
    ...job,
    run,
    setLabel(sender) {
      pull.labels = [{ name: 'visual-approved' }];
      return event({ action: 'labeled', label: pull.labels[0], sender: { login: sender } });
    },
    push(letter, heads) {
      pull.head.sha = letter.repeat(40);
      writeFiles(job.workspace, sides(heads));
    },
  };
}

test("the label's whole life needs no list of events and no times", async () => {
  const job = await startBareJob();
  const first = await job.run();
  expect(first.code).toBe(1);
  expect(first.log + first.jobSummary + job.comment()).not.toMatch(/undefined|NaN/);

  const labelled = job.setLabel('maya');
  expect((await job.run({ event: labelled })).outputs['accepted-by']).toBe('maya');
  job.push('b', {});
  expect((await job.run()).outputs['accepted-by'], 'the same changes').toBe('maya');
  job.push('c', { 'about.png': WHITE.subarray(0, 60) });
  expect((await job.run()).code, 'an error').toBe(2);
  job.push('d', { 'about.png': withSquare(50) });
  expect((await job.run()).code, 'a new change').toBe(1);
  expect((await job.run({ event: labelled })).code, "the label's job, late").toBe(1);

  const again = job.setLabel('omar');
  expect((await job.run({ event: again, env: { GITHUB_RUN_ATTEMPT: '2' } })).code, 'a job run again').toBe(1);
  expect((await job.run({ event: again })).outputs['accepted-by']).toBe('omar');
  job.github.pulls[0].labels = [];
  expect((await job.run()).code, 'removed').toBe(1);
  job.setLabel('maya');
  expect((await job.run()).code, 'added, with no event of its own').toBe(0);
  expect(job.github.comments).toHaveLength(1);
});

test('a label from before the first run accepts nothing', async () => {
  const job = await startBareJob();
  expect((await job.run({ event: job.setLabel('maya') })).code).toBe(1);
  expect((await job.run()).code).toBe(1);
});

test("an app finds its own comment again, and leaves another app's alone", async () => {
  const comments = [{ id: 1, user: { login: 'other-app[bot]' }, body: `${MARKER}\nPasted` }];
  const job = await startBareJob({ login: 'visual-app[bot]', comments });
  await job.run();
  await job.run();
  expect(comments.map(({ body }) => body.includes('Failed'))).toEqual([false, true]);
});

test.each([
  ['pull_request', { pull_request: { number: 7 } }, {}],
  ['pull_request', { pull_request: { number: 7 } }, { sha: SHA.slice(0, 6) }],
  ['workflow_run', { workflow_run: { head_sha: SHA, pull_requests: [{ number: 7 }] } }, {}],
  ['deployment_status', { deployment: { sha: SHA }, deployment_status: { state: 'success' } }, {}],
])('%s with %j gets its comment', async (name, payload, inputs) => {
  const job = await startBareJob();
  expect((await job.run({ event: [name, payload] }, inputs)).code).toBe(1);
  expect(job.comment()).toMatch(new RegExp(`Failed: 1 failed[^]*/commit/${SHA.slice(0, 6)}`));
});

test.each([
  ['a push with no commit and no token', ['push', {}], { 'github-token': '' }],
  ['a pull request with no token', ['pull_request', { pull_request: { number: 7 } }], { 'github-token': '', sha: SHA }],
  ['a commit whose pull request cannot be found', ['workflow_run', { workflow_run: { head_sha: 'e'.repeat(40) } }], {}],
])('%s still gives the verdict', async (_, event, inputs) => {
  const job = await startBareJob();
  const step = await job.run({ event }, inputs);
  expect(step).toMatchObject({ code: 1, jobSummary: expect.stringContaining('Failed: 1 failed') });
  expect(job.github.comments).toEqual([]);
});
