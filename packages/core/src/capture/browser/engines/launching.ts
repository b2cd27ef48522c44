import { tmpdir } from 'node:os';
import type { LaunchOptions } from 'playwright-core';
import type { Environment } from '../../../util/environment.ts';
import { messageOf, UserError } from '../../../util/errors.ts';
import { reasonOf } from '../../../util/files/read.ts';
import { firstLineOf } from '../failures.ts';

/** What a browser needs to find its fonts, its libraries and the network. Tokens are not among them. */
const NEEDED_VARIABLES =
  /^(PATH|HOME|USER|LOGNAME|TMPDIR|TE?MP|LANG|LC_\w+|XDG_\w+|FONTCONFIG_\w+|LD_LIBRARY_PATH|CHROME_DEVEL_SANDBOX|SSL_CERT_(FILE|DIR)|(HTTPS?|ALL|NO)_PROXY|SYSTEM(ROOT|DRIVE)|WINDIR|USERPROFILE|(LOCAL)?APPDATA|PROGRAM(DATA|FILES.*))$/i;

/** How every browser is started. The run handles signals itself. */
export const launchOptions = (env: Environment, ownVariables: Environment = {}): LaunchOptions => ({
  env: { ...Object.fromEntries(Object.entries(env).filter(([name]) => NEEDED_VARIABLES.test(name))), ...ownVariables },
  handleSIGINT: false,
  handleSIGTERM: false,
  handleSIGHUP: false,
  timeout: 60_000,
});

export function didNotStart(program: string, cause: unknown, remedy: string): UserError {
  // Playwright passes on only the text of the system's error.
  const code = /\b(E[A-Z]+): .*, mkdtemp '/.exec(messageOf(cause))?.[1];
  if (code) {
    return new UserError(
      `The browser needs a temporary folder, and cannot make one in ${tmpdir()}: ${reasonOf(Object.assign(new Error(code), { code }))}.`,
      'Set TMPDIR, or TEMP on Windows, to a folder that can be written to.',
      { cause },
    );
  }
  const reason = /\[err\] (?!\*\*\*)(.+)/.exec(messageOf(cause))?.[1] ?? firstLineOf(cause);
  return new UserError(`The browser ${program} did not start: ${reason}`, remedy, { cause });
}
