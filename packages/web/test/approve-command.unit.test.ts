import { execFileSync } from 'node:child_process';
import { routes } from '@difftool/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { approveCommand, runFolder } from '../src/report/approve.ts';

test('a shell hands the folder and the route of an approve command to the CLI as they were', () => {
  const awkward = fc.string({
    unit: fc.constantFrom(...'ab /-\'"\\$`()[]{}!*?;&|<>#~,\n\t日’'.split('')),
    minLength: 1,
  });
  const cases = fc
    .sample(fc.tuple(awkward, awkward), { seed: 5, numRuns: 300 })
    .map(([folder, route]) => [`/${folder}`, route.trim() || '/']);
  const script = cases.map(([folder, route]) => approveCommand(folder, route)).join('\n');
  const printed = execFileSync('sh', {
    input: `npx() { shift 2; printf '%s\\0' "$@"; printf '\\1'; }\n${script}`,
    encoding: 'utf8',
  });
  const received = printed
    .split('\0\u0001')
    .slice(0, -1)
    .map((line) => line.split('\0'));
  expect(received.map(([command, folder, flag, ...rest]) => [command, folder, flag, routes.parse(rest)])).toEqual(
    cases.map(([folder, route]) => ['approve', folder, '--routes', [{ path: route }]]),
  );
});

test.each([
  ['file:///home/a%20b/out/report.html#route=x', '/home/a b/out'],
  ['file:///C:/runs/out/report.html', 'C:/runs/out'],
  ['http://127.0.0.1:1/report.html?folder=%2Ftmp%2Fout', '/tmp/out'],
  ['http://127.0.0.1:1/report.html?folder=--baseline%3D.', null],
  ['http://127.0.0.1:1/report.html?folder=%2Fa%1B', null],
  ['https://bucket.test/report.html?folder=%2Ftmp', null],
])('the folder of %s is %s', (url, folder) => {
  expect(runFolder(new URL(url))).toBe(folder);
});
