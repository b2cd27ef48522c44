import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { CONFIG_FILE, type Flag, FLAGS, kebabCase, VARIANT_AXES, VERSION } from '@difftool/core/portable';

const EXAMPLES = `
A side is a site's address, a built site's folder, an image, a folder of them, saved shots or git:REF:PATH.
Exit codes: 0 nothing failed, 1 a route or a gate failed, 2 the run itself broke.

Examples:
  difftool --against main
  difftool https://example.com http://localhost:3000 --routes / --routes /pricing
  difftool https://example.com dist --viewport desktop --viewport mobile
  difftool https://example.com https://preview.example.com --sitemap --json | jq .verdict
  difftool --baseline test/shots --head dist && difftool approve
  difftool before.png after.png && difftool view`;

const WRITE_ELSEWHERE = 'Write accepted shots here, not where the run read its references';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function withFlags(command: Command, isWanted: (name: string, flag: Flag) => boolean): Command {
  for (const [name, flag] of Object.entries(FLAGS).filter((entry) => isWanted(...entry))) {
    const option = new Option(`--${kebabCase(name)} ${flag.value ?? ''}`.trim(), flag.description).helpGroup(
      `${flag.group}:`,
    );
    command.addOption(flag.repeats ? option.argParser(collect) : option);
    // Commander takes the next flag for the value, as in `--out $UNSET --json`.
    command.on(`option:${option.name()}`, (value?: string | null) => {
      if (command.options.some(({ long }) => long === value?.split('=')[0] && long !== undefined))
        command.error(`option '${option.flags}' argument missing`);
    });
  }
  return command;
}

const withConfig = (command: Command): Command =>
  command.option('--config <file>', `Read options from this file, not from ${CONFIG_FILE}`);

/** Only what was typed: commander gives each `--no-…` switch a value of its own, which would hide the config's. */
const typedFlags = (command: Command): Record<string, unknown> => ({
  ...(command.parent && typedFlags(command.parent)),
  ...Object.fromEntries(
    Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) === 'cli'),
  ),
});

/** The commands load only when they run, so that `--help` starts at once. */
export function createProgram(): Command {
  const program = new Command('difftool')
    .description('Did this change visually break the site, where, and why?')
    .usage('<base> <head> [options]')
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(`difftool: ${hideValue(text.replace(/^error: /, ''))}`) })
    .showHelpAfterError('See difftool --help.')
    .addHelpText('after', EXAMPLES);

  withFlags(withConfig(program), () => true)
    .argument('[sides...]')
    .action(async (sides: string[]) => {
      if (process.argv.length === 2 && !existsSync(CONFIG_FILE)) program.help({ error: true });
      await (await import('./commands/compare.ts')).compare(sides, typedFlags(program));
    });

  program
    .command('view')
    .description("Review a run in its report, or compare a folder's images in the viewer")
    .argument('[dir]')
    .option('--open', 'Open it in the browser')
    .option('--port <n>', 'The port on 127.0.0.1')
    .option('--allow-origin <origin>', 'Let a viewer hosted there read the images (repeats)', collect)
    .option('--baseline <dir|file>', WRITE_ELSEWHERE)
    .action(async (dir: string | undefined, flags: Record<string, never>) => {
      await (await import('./commands/view.ts')).view(dir, flags);
      process.exitCode = 0;
    });

  program
    .command('init')
    .description('Write a config for the project in this folder, and offer a GitHub workflow')
    .option('--workflow', 'Write the workflow without asking')
    .option('--no-workflow', 'Write no workflow')
    .action(async (flags: { workflow?: boolean }) => (await import('./commands/init.ts')).init(flags));

  const capture = program
    .command('capture')
    .description("Save a site's shots and a manifest.json for later")
    .argument('<side>');
  withFlags(
    withConfig(capture),
    (name, { group }) =>
      ['Cache', 'Routes', 'Capture', 'Signing in'].includes(group) || ['out', 'json', 'quiet'].includes(name),
  ).action(async (side: string) => (await import('./commands/capture.ts')).capture(side, typedFlags(capture)));

  const approve = program
    .command('approve')
    .description("Copy a run's head shots into its baseline")
    .argument('[out]', "The run's output folder");
  withConfig(approve)
    .option('--cause <id>', 'Only shots whose changes are all due to these causes (repeats)', collect)
    .option('--routes <glob>', 'Only these routes (repeats)', collect)
    .option('--name <state>', 'Only these states (repeats)', collect);
  for (const axis of VARIANT_AXES)
    approve.option(`--${kebabCase(axis)} ${FLAGS[axis].value}`, 'Only these variants (repeats)', collect);
  approve
    .option('--shots <ids>', "Only these shots, as the report's command names them", collect)
    .option('--baseline <dir|file>', WRITE_ELSEWHERE)
    .option('--quiet', FLAGS.quiet.description)
    .action(async (out: string | undefined) =>
      (await import('./commands/approve.ts')).approve(out, typedFlags(approve)),
    );

  const merge = program
    .command('merge')
    .description('Join the shards of one run')
    .argument('<out...>', "The shards' output folders, or a folder that holds them");
  withFlags(
    withConfig(merge),
    (name, { group }) => ['Gates and history', 'Output'].includes(group) && name !== 'shard' && name !== 'images',
  ).action(async (folders: string[]) => (await import('./commands/merge.ts')).merge(folders, typedFlags(merge)));

  return program;
}

/** A misspelt `--header=…` may hold a secret. */
const hideValue = (message: string): string => message.replace(/(unknown option '[^=']*)=.*'/, "$1'");
