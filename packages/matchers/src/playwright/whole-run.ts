// Whether a run is of every test. Playwright does not tell a reporter, so anything that might filter counts as a filter.
import { readFileSync } from 'node:fs';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { isFile } from '@difftool/core/testing';
import type { FullConfig, Suite } from '@playwright/test/reporter';

const SWITCHES = 'fail-on-flaky-tests forbid-only fully-parallel headed pass-with-no-tests quiet x';
const WITH_VALUES =
  'config global-timeout max-failures output repeat-each reporter retries shard timeout trace tsconfig workers';

const HARMLESS: ParseArgsConfig['options'] = {
  ...Object.fromEntries(SWITCHES.split(' ').map((name) => [name, { type: 'boolean' }])),
  ...Object.fromEntries(WITH_VALUES.split(' ').map((name) => [name, { type: 'string' }])),
  config: { type: 'string', short: 'c' },
  workers: { type: 'string', short: 'j' },
};

/** `args` are those after `playwright`. */
export function asksForEveryTest([command, ...args]: string[]): boolean {
  const isUpdate = (arg = ''): boolean => /^(-u|--update-snapshots)(=\w+)?$/.test(arg);
  const isUpdateMode = (arg: string, at: number): boolean =>
    isUpdate(args[at - 1]) && /^(all|changed|missing|none|default)$/.test(arg);
  try {
    parseArgs({ args: args.filter((arg, at) => !isUpdate(arg) && !isUpdateMode(arg, at)), options: HARMLESS });
    return command === 'test';
  } catch {
    return false;
  }
}

export function isWholeRun(config: FullConfig, suite: Suite): boolean {
  const greps = [config, ...config.projects].some(({ grep, grepInvert }) => String(grep) !== '/.*/' || grepInvert);
  const files = new Set(suite.allTests().map(({ location }) => location.file));
  const hasFocus = [...files].some((file) => isFile(file) && /\.only\s*\(/.test(readFileSync(file, 'utf8')));
  return asksForEveryTest(process.argv.slice(2)) && !greps && !hasFocus;
}
