import { getInput } from '@actions/core';
import { boolean, decimal, integer, lines, list, text, UserError } from '@difftool/core/internal';
import * as z from 'zod';

/** S3 refuses to sign a link for longer. */
export const linkLifetime = integer(1, 604_800);

/** The inputs that are the Action's own. The others are the CLI's options. */
export const inputFields = {
  'microlink-api-key': text.optional().describe('A Microlink API key. With one, Microlink captures public sites.'),
  's3-config': text
    .optional()
    .describe(
      'JSON with accessKeyId, secretAccessKey and bucket, and optionally endpoint, region, forcePathStyle, sessionToken and presignedTtlSeconds. Without it, the output goes up as a workflow artifact.',
    ),
  'presigned-ttl-seconds': linkLifetime
    .optional()
    .describe('How long the links into the bucket work. Default: presignedTtlSeconds in s3-config, else 86400.'),
  'working-directory': text
    .optional()
    .describe('The folder that paths, the config file and against start from, such as a package of a monorepo.'),
  'pr-number': integer(1, 2 ** 31)
    .optional()
    .describe('The pull request to comment on. Default: from the event.'),
  sha: text
    .regex(/^[\da-f]{4,64}$/i, 'Write the hash of a commit.')
    .optional()
    .describe('The commit that head shows. Default: from the event.'),
  'comment-marker': text
    .max(500, 'Keep it under 500 characters.')
    .prefault('<!-- microlink-difftool -->')
    .describe('The first line of the comment. Another marker gives another comment, with its own files.'),
  'provider-timeout': decimal(0, 86_400).prefault(600).describe('Seconds to wait for a preview.'),
  'provider-interval': decimal(0.1, 3600).prefault(10).describe('Seconds between looks for a preview.'),
  'approve-label': text.prefault('visual-approved').describe('The label that accepts the changes shown.'),
  'publish-private': boolean
    .prefault(false)
    .describe('In a public repository, publish images and page text from a run that signed in.'),
  merge: list(text, lines)
    .prefault([])
    .describe('Join shards in place of comparing: their folders, one a line, or a folder that holds them.'),
  token: text.optional().describe('The token for the GitHub API. It wins over github-token.'),
  'github-token': text.optional().describe("The token for the GitHub API. Default: the workflow's."),
};

export type InputName = keyof typeof inputFields;

/** Inputs are read where they are needed, so that a bad one can still be reported in the comment. */
export function input<Name extends InputName>(name: Name): z.output<(typeof inputFields)[Name]> {
  const written = getInput(name) || undefined;
  const result = inputFields[name].safeParse(written);
  if (result.success) return result.data as z.output<(typeof inputFields)[Name]>;
  throw new UserError(`Cannot read the input ${name}: ${JSON.stringify(written)}.`, result.error.issues[0]!.message);
}

/** Inputs of microlinkhq/difftool for stores that this Action does not write to. */
export const BLOB_INPUTS = ['upstash-blob-token', 'vercel-blob-token'];

/** Finds a bad input before any work is done. */
export function checkInputs(): void {
  for (const name of Object.keys(inputFields)) input(name as InputName);
  const given = BLOB_INPUTS.find((name) => getInput(name));
  if (!given) return;
  throw new UserError(
    `The input ${given} is not supported.`,
    'Give s3-config for an S3-compatible bucket, or remove it and run with no bucket: the output then goes up as a workflow artifact.',
  );
}
