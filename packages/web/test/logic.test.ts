import { execFileSync } from 'node:child_process';
import { routes } from '@difftool/core/options/routes';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, placeBox } from '../src/compare/layout.ts';
import { approveCommand, runFolder } from '../src/report/approve.ts';
import { imageUrl, whyUnreachable, whyUnreadable } from '../src/viewer/address.ts';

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

test.each([
  ['localhost:8080/a.png', 'http://localhost:8080/a.png'],
  ['../a.png', 'https://viewer.test/a.png'],
  ['data:image/png;base64,a b', 'data:image/png;base64,a+b'],
  ['blob:https://viewer.test/1', 'blob:https://viewer.test/1'],
  [' JaVa\nScript:alert(1)', undefined],
  ['data:text/html,image/png', undefined],
  ['ftp://files.test/a.png', undefined],
  ['http://', undefined],
])('the address %j loads %s', (written, loaded) => {
  expect(imageUrl(written, 'https://viewer.test/tools/')?.href).toBe(loaded);
});

test.each([
  ['http://192.168.1.4/a.png', /local network/],
  ['http://shop.test/a.png', /may not load an image over http/],
  ['https://bucket.test/a.png?X-Amz-Signature=1', /signed link.*expired/],
  ['https://10.shop.test/a.png', /Usually.*CORS/],
])('a hosted viewer that cannot reach %s says %s', (url, reason) => {
  expect(whyUnreachable(new URL(url), new URL('https://viewer.test/'))).toMatch(reason);
});

test('a viewer on disk is given no advice that needs an origin', () => {
  const page = new URL('file:///tools/index.html');
  for (const advice of [whyUnreachable(new URL('http://localhost:4000/a.png'), page), whyUnreadable(page)]) {
    expect(advice).toContain('difftool view FOLDER');
    expect(advice).not.toMatch(/allow-origin|file:|null/);
  }
});

test('lined up, boxes below an insertion move with their rows, but not those in a sidebar that stayed', () => {
  const bands = [
    { baseY: 0, headY: 0, height: 100 },
    { baseY: 100, headY: 140, height: 200 },
    { baseY: 100, headY: 100, height: 200, x: 0, width: 80 },
  ];
  const layout = layOut({ base: { width: 400, height: 300 }, head: { width: 400, height: 340 }, bands }, true);
  const box = { x: 200, y: 150, width: 20, height: 20 };
  expect(layout.height).toBe(340);
  expect(placeBox(box, layout.base)).toEqual({ ...box, y: 190 });
  expect(placeBox(box, layout.head)).toEqual(box);
  expect(placeBox({ ...box, y: 90 }, layout.base)).toEqual({ ...box, y: 90, height: 60 });
  expect(placeBox({ ...box, x: 10 }, layout.base)).toEqual({ ...box, x: 10 });
});
