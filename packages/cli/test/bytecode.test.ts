import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { paint, REPOSITORY, scratchFolder } from '@difftool/testkit';
import { expect, test } from 'vitest';

const DIST = path.join(REPOSITORY, 'dist');
const bytecodeIn = (folder) =>
  path.join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.bin')),
  );

test('Node accepts the bytecode that the build saved', () => {
  const check = `const [source, cachedData] = process.argv.slice(1).map((file) => fs.readFileSync(file));
    new vm.Script(String(source), { cachedData }).cachedDataRejected`;
  const files = [path.join(DIST, 'commands.js'), bytecodeIn(DIST)];
  expect(spawnSync(process.execPath, ['-p', check, ...files], { encoding: 'utf8' }).stdout).toBe('false\n');
});

test.each([
  ['without', (file) => rmSync(file)],
  ['with unusable', (file) => writeFileSync(file, 'not bytecode')],
])('the command works %s bytecode', (_, spoil) => {
  const blot = { x: 0, y: 0, width: 10, height: 5, colour: [0, 0, 0] };
  const cwd = scratchFolder({
    'a.png': paint(10, 10),
    'b.png': paint(10, 10, [blot]),
    'package.json': '{"type":"module"}',
  });
  cpSync(DIST, path.join(cwd, 'dist'), { recursive: true });
  spoil(bytecodeIn(path.join(cwd, 'dist')));

  const run = spawnSync(process.execPath, ['dist/cli.js', 'a.png', 'b.png', '--json'], { cwd, encoding: 'utf8' });

  expect([run.status, JSON.parse(run.stdout).routes[0].diffPixels]).toEqual([1, 50]);
});
