// What may take the place of the result that the comment shows, and what may not.
import { SHA } from '@difftool/testkit/github-endpoints';
import { describe, expect, test } from 'vitest';
import { addLabel, FAILING, MARKER, PASSING, push, sides, startJob, vercelDeployment, withSquare } from './support.ts';

function skip(job, description = 'Skipped - Not affected') {
  const { sha } = job.github.pulls[0].head;
  const { statuses, ...deployment } = vercelDeployment(1, sha, 'Preview – docs', { state: 'success', description });
  return job.run({}, { event: ['deployment_status', { deployment, deployment_status: statuses[0] }] });
}

describe('a skipped build', () => {
  test('is green, and is noted once above the last result', async () => {
    const job = await startJob();
    await job.run();
    const [first, second] = [push(job, {}), await skip(job).then(() => push(job, {}))];
    const step = await skip(job);

    expect(step).toMatchObject({ code: 0, outputs: { verdict: 'skipped' } });
    expect(step.jobSummary).toContain('Nothing was compared');
    expect(job.comment()).toMatch(
      new RegExp(`Nothing was compared.*${second}.*\n\n## ❌ Failed[^]*${SHA}[^]*home.png`),
    );
    expect(job.comment()).not.toContain(first);

    push(job, {});
    await job.run();
    expect(job.comment()).not.toContain('Nothing was compared');
  });

  test.each(['before', 'after'])('forgets nothing that a label added %s it accepts', async (when) => {
    const job = await startJob();
    await job.run();
    if (when === 'before') addLabel(job.github, 'maya');
    push(job, {});
    await skip(job);
    if (when === 'after') addLabel(job.github, 'maya');
    push(job, {});
    expect((await job.run()).outputs['accepted-by']).toBe('maya');
  });

  test.each([
    ['a result', {}],
    ['a broken run', { head: 'missing' }],
  ])('leaves %s for the same commit alone', async (_, inputs) => {
    const job = await startJob();
    await job.run(inputs);
    const before = job.comment();
    expect((await skip(job)).code, 'its check is the newest, and must stay red').toBe(1);
    expect(job.comment()).toBe(before);
  });

  test('takes the place of another skipped build', async () => {
    const job = await startJob();
    await skip(job);
    push(job, {});
    await skip(job);
    expect(job.comment()).not.toContain(SHA);
  });

  test('fits above a full comment, with a new approval and a long reason', async () => {
    const changed = withSquare(40);
    const heads = Array.from({ length: 330 }, (_, index) => [`${'long-'.repeat(35)}${index}.png`, changed]);
    const job = await startJob(sides(Object.fromEntries(heads)));
    await job.run({ images: 'none' });
    expect(job.comment().length).toBeGreaterThan(62_000);
    addLabel(job.github, 'maya');
    push(job, {});
    await skip(job, `Skipped due to ${'@ '.repeat(300)}`);
    expect(job.comment()).toMatch(/"by":"maya"[^]*Nothing was compared[^]*330 failed/);
  });
});

describe('first runs that finish together', () => {
  /** Another run's comment lands after this one has read the comments, and before it posts. */
  async function race(job, other, own) {
    await other();
    const unseen = job.github.comments.splice(0);
    job.github.intercept = (request) => {
      if (request.startsWith('POST /issues')) job.github.comments.push(...unseen.splice(0));
    };
    await own();
    return job.github.comments.map(({ body }) => body);
  }

  test.each([
    ['a pass, then a failure', (job) => job.run({ head: 'base' }), (job) => job.run()],
    ['a skip, then a failure', skip, (job) => job.run()],
    ['a failure, then a skip', (job) => job.run(), skip],
  ])('leave one comment: %s', async (_, other, own) => {
    const job = await startJob();
    expect(await race(job, other.bind(null, job), own.bind(null, job))).toEqual([expect.stringContaining('Failed')]);
  });

  test.each(['github-actions[bot]', 'octocat'])(
    "leave no extra of %s past the next run, and delete nobody else's",
    async (login) => {
      const job = await startJob(PASSING, { login });
      await job.run();
      const { comments } = job.github;
      const byHand = { id: 3, user: { login: 'octocat' }, body: `${MARKER}\nMine` };
      comments.push({ ...comments[0], id: 2 }, byHand, { ...comments[0], id: 4, user: { login: 'other-app[bot]' } });
      push(job, { 'home.png': withSquare(40) });
      await job.run();
      expect(comments.map(({ id }) => id)).toEqual([1, 3, 4]);
      expect(comments[0].body).toContain('Failed');
    },
  );
});

describe('when the pull request cannot be read', () => {
  async function runBlind(job, event) {
    const fault = { status: 502, body: { message: 'Bad gateway' } };
    job.github.intercept = (request) => (request === 'GET /pulls/7' ? fault : undefined);
    const step = await job.run({}, { event });
    job.github.intercept = undefined;
    return step;
  }

  test("an old commit's pass does not take the place of a newer failure", async () => {
    const job = await startJob(PASSING);
    const old = ['pull_request', { action: 'synchronize', pull_request: structuredClone(job.github.pulls[0]) }];
    push(job, {});
    await job.run({ head: 'missing' });
    const before = job.comment();
    const step = await runBlind(job, old);
    expect(job.comment()).toBe(before);
    expect(step.code).toBe(0);
    expect(step.annotations).toContainEqual(expect.stringMatching(/^warning: .*left alone/));
  });

  test('a failure takes the place of a pass', async () => {
    const job = await startJob(PASSING);
    await job.run();
    push(job, { 'home.png': withSquare(40) });
    await runBlind(job);
    expect(job.comment()).toContain('Failed');
  });

  test.each([
    ['on record', true],
    ['that no run has seen yet', false],
  ])('an acceptance %s is kept', async (_, isRecorded) => {
    const job = await startJob(FAILING);
    await job.run();
    addLabel(job.github, 'maya');
    if (isRecorded) await job.run();
    await runBlind(job, ['workflow_run', { workflow_run: { head_sha: SHA, pull_requests: [{ number: 7 }] } }]);
    expect((await job.run()).outputs['accepted-by']).toBe('maya');
  });

  test('an acceptance that was withdrawn does not count', async () => {
    const job = await startJob(FAILING);
    await job.run();
    await job.run({}, { event: addLabel(job.github, 'maya') });
    job.github.pulls[0].labels = [];
    expect((await runBlind(job)).code).toBe(1);
    expect((await job.run()).code).toBe(1);
  });
});
