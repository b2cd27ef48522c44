import { page, paint, writeFiles } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { addLabel, FAILING, inQueue, push, sides, square, startJob, WHITE, withSquare } from './support.ts';

test('the label accepts the changes shown, for as long as there is no new one', async () => {
  const job = await startJob(sides({ 'home.png': withSquare(40), 'shop.png': withSquare(30), 'about.png': WHITE }));
  expect((await job.run()).code).toBe(1);
  expect(job.comment()).toContain('add the label `visual-approved`');

  const labelled = addLabel(job.github, 'maya');
  const accepted = await job.run({}, { event: labelled });
  expect(accepted).toMatchObject({
    code: 0,
    outputs: { verdict: 'pass', passed: 'true', 'exit-code': '0', 'accepted-by': 'maya' },
  });
  expect(accepted.annotations).toEqual(['notice: The changes were accepted by maya.']);
  expect(job.comment()).toContain('## ✅ Changes accepted by `maya`');

  push(job, { 'shop.png': WHITE });
  expect((await job.run()).code, 'a change is undone').toBe(0);

  push(job, { 'home.png': withSquare(40, [0, 0, 200]) });
  expect((await job.run()).code, 'the same area in another colour').toBe(1);
  expect(job.comment()).toContain('changes beyond those that `maya` accepted');
  expect((await job.run()).code, 'the job is run again').toBe(1);
  expect((await job.run({}, { event: labelled })).code, "the label's job is run again").toBe(1);

  push(job, { 'home.png': withSquare(40) });
  expect((await job.run({ head: 'missing' })).code, 'the run breaks').toBe(2);
  expect((await job.run()).code, 'back to what was accepted').toBe(0);

  push(job, { 'home.png': paint(100, 100, [square(40), square(3, [0, 0, 0], 90)]) });
  expect((await job.run()).code, 'a small new change').toBe(1);
  expect((await job.run({}, { event: addLabel(job.github, 'omar') })).outputs['accepted-by']).toBe('omar');

  job.github.pulls[0].labels = [];
  expect((await job.run()).code, 'the label is removed').toBe(1);
});

test('in the merge queue what was accepted passes, anything else fails, and the comment stays', async () => {
  const job = await startJob();
  await job.run();
  const queued = { event: inQueue(job.github) };
  expect((await job.run({}, queued)).code, 'not accepted').toBe(1);
  await job.run({}, { event: addLabel(job.github, 'maya') });
  const comment = job.comment();

  expect(await job.run({}, queued)).toMatchObject({
    code: 0,
    annotations: ['notice: The changes were accepted by maya.'],
  });
  writeFiles(job.workspace, sides({ 'about.png': withSquare(40) }));
  expect((await job.run({}, queued)).code, 'a change that came with the merge').toBe(1);
  expect(job.comment()).toBe(comment);
});

test('a label works without its own event, and over a failed gate', async () => {
  const job = await startJob();
  const inputs = { 'approve-label': 'looks good', 'max-changes': '0' };
  await job.run(inputs);
  addLabel(job.github, 'maya', 'Looks Good');
  expect(await job.run(inputs)).toMatchObject({ code: 0, outputs: { 'accepted-by': 'maya' } });
});

test("a label works from its event alone where the pull request's events cannot be read", async () => {
  const job = await startJob();
  job.github.intercept = (request) => (request.endsWith('/events') ? { status: 404, body: {} } : undefined);
  await job.run();
  expect((await job.run({}, { event: addLabel(job.github, 'maya') })).code).toBe(0);
  expect((await job.run()).code).toBe(0);
});

test('a label accepts nothing that was not shown when it was added', async () => {
  const job = await startJob(FAILING);
  const early = addLabel(job.github, 'maya');
  expect((await job.run({}, { event: early })).code, 'before any comment').toBe(1);
  expect((await job.run()).code).toBe(1);
  expect(job.comment()).toContain('The label was added before these changes were shown');

  push(job, { 'about.png': withSquare(50) });
  const duringRun = addLabel(job.github, 'maya');
  expect((await job.run()).code, 'while a push was being checked').toBe(1);
  expect((await job.run({}, { event: duringRun })).code).toBe(1);
});

test('a label that a run could not see accepts nothing of that run', async () => {
  const job = await startJob();
  const before = ['pull_request', { action: 'synchronize', pull_request: structuredClone(job.github.pulls[0]) }];
  addLabel(job.github, 'maya');
  job.github.intercept = (request) => (request === 'GET /pulls/7' ? { status: 403, body: {} } : undefined);
  await job.run({}, { event: before });
  job.github.intercept = undefined;
  expect((await job.run()).code).toBe(1);
});

test('an error cannot be accepted', async () => {
  const job = await startJob(sides({ 'home.png': withSquare(40), 'about.png': WHITE.subarray(0, 60) }));
  await job.run();
  const step = await job.run({}, { event: addLabel(job.github, 'maya') });
  expect(step).toMatchObject({ code: 2, outputs: { verdict: 'fail', 'accepted-by': '' } });
  expect(job.comment()).toContain('An error cannot be accepted');
});

const SHOTS = { ...sides({ 'home.png': WHITE }), 'head/new.png': withSquare(20) };
const NEW_SHOT = { 'head/new.png': withSquare(80, [0, 0, 0]) };
const PAGES = {
  'base/index.html': page('<h1>Shop</h1>'),
  'head/index.html': page('<h1>Shop</h1>'),
  'head/new.html': page('<h1>Sale</h1>'),
};

test.each([
  ['shot', SHOTS, NEW_SHOT, { 'fail-on': 'added' }],
  ['shot with no reference', SHOTS, NEW_SHOT, { base: '', baseline: 'base', images: 'none' }],
  ['page', PAGES, { 'head/new.html': page('<h1>Sold</h1>') }, { 'fail-on': 'added', viewport: '400x300' }],
])('an added %s stays accepted only with the content that was shown', async (_, files, rewritten, inputs) => {
  const job = await startJob(files);
  expect((await job.run(inputs)).code).toBe(1);
  addLabel(job.github, 'maya');
  push(job, {});
  expect((await job.run(inputs)).code, 'the same content').toBe(0);
  push(job, {});
  writeFiles(job.workspace, rewritten);
  expect((await job.run(inputs)).code, 'another of the same size').toBe(1);
});

test('an added shot is the same one in a whole run and in merged shards', async () => {
  const job = await startJob(SHOTS);
  async function merged() {
    for (const index of [1, 2]) await job.run({ shard: `${index}/2`, out: `shards/${index}` });
    return job.run({ base: '', head: '', merge: 'shards', 'fail-on': 'added' });
  }
  await job.run({ 'fail-on': 'added' });
  addLabel(job.github, 'maya');
  push(job, {});
  expect((await merged()).outputs['accepted-by']).toBe('maya');
  writeFiles(job.workspace, NEW_SHOT);
  expect((await merged()).code).toBe(1);
});

test('an added shot that is not kept is accepted for its commit alone', async () => {
  const job = await startJob(SHOTS);
  const inputs = { 'fail-on': 'added', images: 'none' };
  await job.run(inputs);
  expect((await job.run(inputs, { event: addLabel(job.github, 'maya') })).code).toBe(0);
  push(job, {});
  expect((await job.run(inputs)).code).toBe(1);
});
