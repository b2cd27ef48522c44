import { page, serve } from '@difftool/testkit';
import { SHA } from '@difftool/testkit/github-endpoints';
import { linksTo } from '@difftool/testkit/markdown';
import { expect, test } from 'vitest';
import { startJob } from './support.ts';

const site = (padding) =>
  serve({
    '/': page(
      `<section class="card ${padding}">Plants</section>`,
      '.card{background:navy}.p-4{padding:16px}.p-6{padding:64px}',
    ),
  });

const FILE = 'src/shop, new/Card.jsx';
const PATCH = `@@ -1,3 +1,3 @@
 export function Card() {
   return (
-    <section className="card p-4">
+    <section className="card p-6">`;

async function runOn(settings) {
  const [base, head, job] = await Promise.all([site('p-4'), site('p-6'), startJob({}, settings)]);
  return { job, step: await job.run({ base: base.url, head: head.url }) };
}

test("with no checkout, a cause is annotated on its line of the pull request's files, and the comment links there", async () => {
  const others = Array.from({ length: 120 }, (_, n) => ({ filename: `docs/${n}.png`, status: 'added' }));
  const { job, step } = await runOn({ files: [...others, { filename: FILE, status: 'modified', patch: PATCH }] });

  expect(step.log).toContain(
    '::error file=src/shop%2C new/Card.jsx,line=3,title=difftool%3A Card::p-4 → p-6  (padding 16px → 64px)%0ASeen on /.\n',
  );
  expect(linksTo(`\`${FILE}:3`, job.comment())).toEqual([
    expect.stringMatching(new RegExp(`/acme/shop/blob/${SHA}/src/shop%2C%20new/Card.jsx#L3$`)),
  ]);
});

test('when GitHub refuses the files, the result stands and names the classes', async () => {
  const intercept = (request) => (request.endsWith('/files') ? { status: 403, body: { message: 'No' } } : undefined);
  const { job, step } = await runOn({ intercept });

  expect(step.log).toContain("Cannot read the pull request's files");
  expect(step.log).not.toContain(' file=');
  expect(job.comment()).toContain('p-4 → p-6');
});
