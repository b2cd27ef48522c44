import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRuleLines, selectorKey } from '../../src/capture/browser/snapshot/rule-lines.ts';

const SEEDED = { seed: 7, numRuns: 300 };

test('rules are found on their lines, whatever comments, strings and addresses lie between them', async () => {
  const filler = fc.constantFrom(
    '',
    '\n',
    '/* a{\n} */',
    '@import "x;{";',
    '@font-face{src:url(data:a;{)}',
    '.z{content:"\\"}"}\r\n',
  );
  await fc.assert(
    fc.property(
      fc.array(filler),
      fc.string({ unit: fc.constantFrom(...'{};"\'/*\\\nurl(a '.split('')) }),
      (fillers, junk) => {
        const before = fillers.join('');
        const lines = findRuleLines(`${before}A>b:BEFORE,\n[x='1']{color:red}${junk}`);
        expect(lines.get(selectorKey('a > b::before, [x="1"]'))).toEqual([before.split('\n').length]);
      },
    ),
    SEEDED,
  );
});
