import { change, routeResult, summaryWith } from '@difftool/testkit/summaries';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accepts } from '../src/comment/approval.ts';
import { digestsOf } from '../src/comment/digests.ts';
import { readMemory, writeMemory } from '../src/comment/memory.ts';

describe('an approval', () => {
  const run = (...changes) => summaryWith([routeResult({ changes })]);
  const approvalOf = (summary) => ({ by: 'maya', at: '', digests: digestsOf(summary) });
  const [a, b] = [change('a'), change('b')];

  test.each([
    ['the same changes, further down', run(change('b', 'changed', 500), a), true],
    ['fewer changes', run(b), true],
    ['one of them twice', run(a, a, b), false],
    ['them on another route', summaryWith([routeResult({ route: '/x', changes: [a] })]), false],
    ['them in another variant', summaryWith([routeResult({ colorScheme: 'dark', changes: [a] })]), false],
    ['them in another engine', summaryWith([routeResult({ engine: 'firefox', changes: [a] })]), false],
    [
      'a removed page beside them',
      summaryWith([...run(a).routes, routeResult({ route: '/x', status: 'removed', changes: [] })]),
      false,
    ],
    [
      'a broken page beside them',
      summaryWith([...run(a).routes, routeResult({ route: '/x', status: 'error' })]),
      false,
    ],
    ['a gate with nothing to measure', { ...run(a), gates: [{ ok: false, value: null }] }, false],
  ])('of two changes, and %s', (_, later, expected) => {
    expect(accepts(approvalOf(run(a, b)), later)).toBe(expected);
  });

  test('covers a defect only as itself', () => {
    const defect = {
      kind: 'clipped',
      selector: 'p',
      description: '"Total" is now cut off at 390 px',
      box: a.head,
      causes: [],
    };
    const broken = (...defects) => summaryWith([routeResult({ changes: [a], defects })]);
    expect(accepts(approvalOf(run(a)), broken(defect))).toBe(false);
    expect(accepts(approvalOf(broken(defect)), broken({ ...defect, box: { ...defect.box, y: 900 } }))).toBe(true);
    expect(accepts(approvalOf(broken(defect)), broken({ ...defect, kind: 'overlap' }))).toBe(false);
    expect(accepts(approvalOf(broken(defect)), run(a))).toBe(true);
    // What version 1.0 recorded of a change is among them still.
    expect(digestsOf(broken(defect))).toEqual(expect.arrayContaining(digestsOf(run(a))));
  });

  test.each([600, 1200, 20_000])('of %s routes is small, and still sees one new change', (count) => {
    const routes = Array.from({ length: count }, (_, index) => routeResult({ route: `/${index}`, changes: [a, b] }));
    const approval = approvalOf(summaryWith(routes));
    expect(writeMemory({ shown: approval.digests, approval }).length).toBeLessThan(20_000);
    expect(accepts(approval, summaryWith(routes))).toBe(true);
    expect(accepts(approval, summaryWith(routes.with(5, { ...routes[5], changes: [a, change('c')] })))).toBe(false);
  });

  test('is read back from the comment, and from nowhere else in it', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom('-', '>', '"', '\\', 'a', ' ', '\n') }), (text) => {
        const memory = {
          shown: digestsOf(run(a, b)),
          lackedLabel: true,
          approval: { ...approvalOf(run(a)), by: text },
        };
        expect(readMemory(`\r\n${writeMemory(memory)}\n${text}`)).toEqual(memory);
        expect(readMemory(`\n## Old ${text}${writeMemory(memory)}`)).toEqual({
          shown: [],
          lackedLabel: false,
          approval: null,
        });
      }),
      { seed: 6 },
    );
  });
});
