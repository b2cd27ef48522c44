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
    expect((await skip(job)).code).toBe(0);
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
