import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { ACTION_NAME, type NewFile, planSetup, printable, writeNewFile } from '@difftool/core/internal';

const say = (line: string): void => void process.stdout.write(`${printable(line)}\n`);

export async function init(flags: { workflow?: boolean }): Promise<void> {
  const { packageManager, build, branch, ignoresOutput, config, workflow } = await planSetup(process.cwd());
  if (packageManager) say(`Package manager: ${packageManager}`);
  say(build ? `Build: ${build}` : `No build was found. If the site has one, add "build" to ${config.name}.`);
  await write(config);

  const wantsWorkflow =
    flags.workflow ??
    (existsSync(workflow.name) || (await ask(`Write ${workflow.name}, to check each pull request on GitHub?`)));
  if (wantsWorkflow && (await write(workflow)))
    say(`In it, replace ${ACTION_NAME} with the repository and the tag that you use.`);
  if (wantsWorkflow === undefined) say('To check each pull request on GitHub, run: difftool init --workflow');
  if (!ignoresOutput) say('Add diff-output to .gitignore.');
  say(`To see what your branch changed, run: npx difftool --against ${branch}`);
  process.exitCode = 0;
}

async function write(file: NewFile): Promise<boolean> {
  const isWritten = await writeNewFile(process.cwd(), file);
  say(isWritten ? `Wrote ${file.name}.` : `${file.name} is there already, and is left as it is.`);
  return isWritten;
}

/** Undefined when there is nobody to ask, or the question is broken off. */
async function ask(question: string): Promise<boolean | undefined> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return undefined;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const brokenOff = new Promise<undefined>((resolve) => terminal.once('close', () => resolve(undefined)));
  const answer = await Promise.race([
    terminal.question(`${printable(question)} [y/N] `).catch(() => undefined),
    brokenOff,
  ]);
  terminal.close();
  return answer === undefined ? undefined : /^y/i.test(answer.trim());
}
