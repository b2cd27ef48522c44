import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { approveCommand, runFolder } from '../src/report/review/approve-command.ts';

test('a shell hands the program and the folder of an approve command to the CLI as they were', async () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'ab /-\'"\\$`()[]{}!*?;&|<>#~,\n\t日’'.split('')) });
  const cases = (await fc.sample(fc.tuple(awkward, awkward), { seed: 5, numRuns: 300 })).map((paths) =>
    paths.map((tail) => `/${tail}`),
  );
  const script = cases.map(([program, folder]) => approveCommand(['node', program], folder, ['a1', 'b2'])).join('\n');
  const printed = execFileSync('sh', {
    input: `node() { printf '%s\\0' "$@"; printf '\\1'; }\n${script}`,
    encoding: 'utf8',
  });
  const received = printed
    .split('\0\u0001')
    .slice(0, -1)
    .map((line) => line.split('\0'));
  expect(received).toEqual(cases.map(([program, folder]) => [program, 'approve', folder, '--shots', 'a1,b2']));
});

test('a Windows path is quoted as cmd and PowerShell both read it', () => {
  expect(approveCommand(['node', 'C:\\My tools\\cli.js'], 'C:/out', [])).toBe(
    'node "C:/My tools/cli.js" approve C:/out',
  );
});

test.each([
  ['file:///home/a%20b/out/report.html#route=x', '/home/a b/out'],
  ['file:///C:/runs/out/report.html', 'C:/runs/out'],
  ['file:///a%1B/report.html', null],
  ['https://bucket.test/tmp/report.html', null],
])('the folder of %s is %s', (url, folder) => {
  expect(runFolder(new URL(url))).toBe(folder);
});
