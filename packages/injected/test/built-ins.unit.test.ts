import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { REPOSITORY, scratchFolder } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { bundleAgent } from '../build.ts';

/** No script can replace or shadow these. */
const UNFORGEABLE = ['window', 'document', 'location', 'undefined', 'Infinity', 'NaN'];

function globalsIn(script) {
  const cwd = scratchFolder({
    'script.js': script,
    'lint.json': JSON.stringify({
      env: { builtin: false },
      categories: { correctness: 'off' },
      rules: { 'no-undef': 'error' },
    }),
  });
  const linter = path.join(REPOSITORY, 'node_modules/.bin/oxlint');
  const { stdout } = spawnSync(linter, ['-c', 'lint.json', '-f', 'json', 'script.js'], { cwd, encoding: 'utf8' });
  return new Set(JSON.parse(stdout).diagnostics.map(({ message }) => /'(\w+)'/.exec(message)[1]));
}

test('the agent takes every global that a page could replace from built-ins.ts', async () => {
  const globals = globalsIn(`(${await bundleAgent()})()`);
  expect(globals).toContain('document');
  expect([...globals].filter((name) => !UNFORGEABLE.includes(name))).toEqual([]);
});
