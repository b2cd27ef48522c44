// action.yml, from the schemas that read its inputs. A test keeps the file in step: `pnpm vitest run workflows -u`.
import { DEFAULTS, FLAGS, kebabCase } from '@difftool/core/internal';
import { BLOB_INPUTS, inputFields } from './src/inputs.ts';
import { DEFAULT_WARNING_THRESHOLD, OPTION_KEYS, VIEWPORT_INPUTS } from './src/options.ts';
import { OUTPUTS } from './src/outcome.ts';

/** Where the Action differs from the CLI, or the CLI has no flag. */
const OWN_DESCRIPTIONS: Record<string, string> = {
  head: 'What to check: an address, a folder, or HOST[:project][/prefix] with HOST one of vercel, netlify, cloudflare and render.',
  against:
    'The branch to compare with, such as main. Both sides are built. On a pull request, base is the first parent of its merge commit.',
  out: "The output folder. Default: a new one in the runner's temporary folder.",
  warningThreshold: `${FLAGS.warningThreshold.description.replace(String(DEFAULTS.warningThreshold), String(DEFAULT_WARNING_THRESHOLD))}.`,
  previous: 'The history to compare with. fail-on-regression needs it.',
  github: 'Set it to false for no job summary and no annotation of the result.',
  shard:
    'Do one part of the run, such as 2/5, and upload it as an artifact for a later step with merge. No comment is posted.',
  login: 'JSON with path and steps: a sign-in that runs once on each side.',
  config: 'The config file. Default: microlink-difftool.json, but none under pull_request_target and workflow_run.',
};

function describeOption(key: string): string {
  if (key in OWN_DESCRIPTIONS) return OWN_DESCRIPTIONS[key]!;
  const { description, value } = FLAGS[key as keyof typeof FLAGS];
  const inActionTerms = description.replace('(repeats', '(one a line').replaceAll('--', '');
  return `${inActionTerms}${value ? '' : ' (true or false)'}.`;
}

function describeInput(name: keyof typeof inputFields): string {
  const field = inputFields[name];
  const fallback = field.parse(undefined);
  return `${field.description}${fallback === undefined || Array.isArray(fallback) ? '' : ` Default: ${fallback}`}`;
}

const quoted = (text: string): string => (text.includes("'") ? JSON.stringify(text) : `'${text}'`);

const entry = (name: string, fields: Record<string, string>): string[] => [
  `  ${name}:`,
  ...Object.entries(fields).map(([key, value]) => `    ${key}: ${quoted(value)}`),
];

const deprecated = (names: string[], advice: string): string[] =>
  names.flatMap((name) => entry(name, { description: advice, deprecationMessage: advice }));

/** Only the token has a default here: any other would hide the config file's value. */
export const actionYml = (): string =>
  [
    '# Generated from packages/action/metadata.ts.',
    'name: difftool',
    'description: Compare a pull request with production, and comment with what changed, where and why.',
    'branding:',
    '  icon: eye',
    '  color: purple',
    'runs:',
    '  using: node24',
    '  main: packages/action/bin/action.js',
    'inputs:',
    ...OPTION_KEYS.flatMap((key) => entry(kebabCase(key), { description: describeOption(key) })),
    ...(Object.keys(inputFields) as (keyof typeof inputFields)[]).flatMap((name) =>
      entry(name, {
        description: describeInput(name),
        ...(name === 'github-token' && { default: '${{ github.token }}' }),
      }),
    ),
    ...deprecated(VIEWPORT_INPUTS, 'Use viewport, such as 1440x900.'),
    ...deprecated(BLOB_INPUTS, 'Not supported. Use s3-config, or run with no bucket.'),
    'outputs:',
    ...Object.entries(OUTPUTS).flatMap(([name, description]) => entry(name, { description })),
    '',
  ].join('\n');
