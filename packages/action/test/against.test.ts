import { expect, test } from 'vitest';
import { page, scratchFolder } from '@difftool/testkit';
import { commit, git, scratchRepository } from '@difftool/testkit/git';
import { inQueue, startJob } from './support.ts';

const INPUTS = { base: '', head: '', against: 'main', viewport: '400x300', 'working-directory': 'site' };
const coloured = (colour) => page('<h1>Shop</h1>', `h1{height:200px;background:${colour}}`);

/** As actions/checkout leaves it: the merge commit alone. main changed `/` after the branch changed `/about`. */
async function jobOnMergeCommit() {
  const origin = scratchRepository({ 'site/index.html': coloured('teal'), 'site/about.html': coloured('teal') });
  git(origin, 'switch', '--quiet', '--create', 'feature');
  git(commit(origin, { 'site/about.html': coloured('red') }), 'switch', '--quiet', 'main');
  git(commit(origin, { 'site/index.html': coloured('navy') }), 'switch', '--quiet', '--create', 'merge');
  git(origin, 'merge', '--quiet', 'feature');
  const job = await startJob({});
  git(job.workspace, 'clone', '--quiet', '--depth=1', `file://${origin}`, '.');
  job.github.pulls[0].head.sha = git(origin, 'rev-parse', 'feature');
  return { ...job, inputs: { ...INPUTS, 'cache-dir': scratchFolder(), 'no-cache': 'false' } };
}

test("a shallow checkout of the merge commit is compared with its first parent, so only the pull request's change shows", async () => {
  const job = await jobOnMergeCommit();

  const { code, log } = await job.run(job.inputs);

  expect(log).toMatch(/\] pass \/\n/);
  expect(log).toMatch(/\] fail \/about\n/);
  expect(code).toBe(1);
  expect(job.comment()).toContain('/about');
});

test('in a merge queue that rebases, base is the commit ahead in the queue', async () => {
  const origin = scratchRepository({ 'site/index.html': coloured('teal'), 'site/about.html': coloured('teal') });
  git(origin, 'switch', '--quiet', '--create', 'queue');
  const ahead = git(commit(origin, { 'site/index.html': coloured('navy') }), 'rev-parse', 'HEAD');
  commit(origin, { 'site/about.html': coloured('red') });
  const head = git(commit(origin, { 'notes.txt': 'More' }), 'rev-parse', 'HEAD');
  const job = await startJob({});
  git(job.workspace, 'clone', '--quiet', '--depth=1', `file://${origin}`, '.');

  const { log } = await job.run(
    { ...INPUTS, 'cache-dir': scratchFolder() },
    { event: inQueue(job.github, head, ahead) },
  );

  expect(log).toMatch(/\] pass \/\n/);
  expect(log).toMatch(/\] fail \/about\n/);
});

test("a failed build's output is in the log, and not in the comment", async () => {
  const job = await jobOnMergeCommit();

  const { outputs, log } = await job.run(
    { ...job.inputs, build: 'echo $TOKEN; exit 1' },
    { env: { TOKEN: 'hunter22' } },
  );

  expect(outputs['exit-code']).toBe('2');
  expect(log).toContain('hunter22');
  expect(job.comment()).toContain('failed with exit code 1');
  expect(job.comment()).not.toContain('hunter22');
});

test('nothing is built on pull_request_target', async () => {
  const job = await jobOnMergeCommit();
  const event = ['pull_request_target', { action: 'synchronize', pull_request: job.github.pulls[0] }];

  const { annotations, log } = await job.run({ ...job.inputs, build: 'echo built' }, { event });

  expect(annotations).toEqual([expect.stringContaining('cannot be used on pull_request_target')]);
  expect(log).not.toContain('echo built');
});
