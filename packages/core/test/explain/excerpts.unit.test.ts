import { expect, test } from 'vitest';
import { differingParts } from '../../src/explain/excerpts.ts';

test('an excerpt never holds a part of a word, which redaction would miss', () => {
  const secret = 'sk_live_'.padEnd(90, 'x');
  const [, after] = differingParts(
    `${'Word '.repeat(30)}key ${secret}1 end`,
    `${'Word '.repeat(30)}key ${secret}2 end`,
  );
  expect(after).toContain(`${secret}2`);
});
