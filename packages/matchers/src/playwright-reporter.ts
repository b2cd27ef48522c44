// A reporter for Playwright that writes the shots of a run as an ordinary output folder.
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import {
  headline,
  messageOf,
  printable,
  resolveOptions,
  withdrawEarlierRun,
  writeTestRun,
} from '@difftool/core/testing';
import type { FullConfig, FullResult, Reporter, Suite, TestError } from '@playwright/test/reporter';
import { folderOfConfig, testRunOf } from './playwright/test-run.ts';

/** Paths are from the folder of Playwright's config. */
export interface ReporterOptions {
  /** The output folder. Default: `diff-output`. */
  out?: string;
  /** Files for more reports, as the flags of these names take them. */
  md?: string;
  junit?: string;
  text?: string;
  zip?: boolean | string;
}

export default class DifftoolReporter implements Reporter {
  readonly #options: ReporterOptions;
  readonly #errors: string[] = [];
  #begun: { config: FullConfig; suite: Suite; withdrawn: Promise<void> } | undefined;

  constructor({ out, md, junit, text, zip }: ReporterOptions = {}) {
    // Playwright adds options of its own.
    this.#options = { out, md, junit, text, zip };
  }

  printsToStdio(): boolean {
    return false;
  }

  onBegin(config: FullConfig, suite: Suite): void {
    if (process.argv.includes('--list')) return;
    // The verdict of the run before must not outlive a run that is killed.
    this.#begun = { config, suite, withdrawn: withdrawEarlierRun(this.#options, contextOf(config), () => []) };
  }

  onError({ message = 'an error outside the tests' }: TestError): void {
    this.#errors.push(stripVTControlCharacters(message).split('\n')[0] ?? '');
  }

  async onEnd(result: FullResult): Promise<{ status: FullResult['status'] }> {
    if (!this.#begun) return { status: result.status };
    const { config, suite, withdrawn } = this.#begun;
    try {
      await withdrawn;
      const options = await resolveOptions(this.#options, contextOf(config));
      const run = testRunOf(config, suite, result, this.#errors);
      const summary = await writeTestRun(run, options);
      const shown = (folder: string, file: string): string => printable(path.relative('.', path.resolve(folder, file)));
      const unused = run.shard ? [] : (run.tests.unusedReferences ?? []);
      // Another reporter may be writing JSON to the standard output.
      console.error(
        [
          `\ndifftool: ${headline(summary)}`,
          ...summary.problems.map(printable),
          ...(unused.length > 0
            ? ['No test uses these references:', ...unused.map((file) => `  ${shown(run.root, file)}`)]
            : []),
          `Report: ${shown(options.cwd, path.join(options.out, 'report.html'))}`,
        ].join('\n'),
      );
      return { status: result.status };
    } catch (error) {
      console.error(`\ndifftool could not write its report. ${messageOf(error)}`);
      return { status: 'failed' };
    }
  }
}

/** The config file of the command is about other runs. */
const contextOf = (config: FullConfig): { cwd: string; findConfig: boolean } => ({
  cwd: folderOfConfig(config),
  findConfig: false,
});
