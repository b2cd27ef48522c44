// Puts the output where a reviewer can reach it. Nothing here throws: a failed upload must not lose the verdict.
import {
  code,
  link,
  type MarkdownOptions,
  messageOf,
  type Options,
  prose,
  RUN_FILES,
  type Summary,
} from '@difftool/core/internal';
import { canBeApproved } from '@difftool/core/portable';
import { annotate, redact } from '../log.ts';
import { outputFolderOf } from '../options.ts';
import { explainBucketFailure } from './bucket-failure.ts';
import { artifactName } from './names.ts';
import type { S3Config } from './s3-config.ts';

export interface Published {
  /** How the Markdown links to the files. */
  links: Pick<MarkdownOptions, 'addressOf' | 'linkBase'>;
  reportUrl: string;
  /** Sentences of Markdown on where the files are. */
  extras: string[];
}

export interface BucketPlace {
  config: S3Config;
  prefix: `${string}/`;
}

export const unpublished = (note: string): Published => ({
  links: { addressOf: () => null },
  reportUrl: '',
  extras: [note],
});

export async function publish(
  summary: Summary,
  options: Options,
  place: BucketPlace | null,
  signal: AbortSignal,
): Promise<Published> {
  if (!place) return toArtifact(options);
  try {
    const published = await toBucket(summary, options, place, signal);
    if (!hasSomethingToApprove(summary, options)) return published;
    return { ...published, extras: [...published.extras, await uploadForApproval(options)] };
  } catch (error) {
    signal.throwIfAborted();
    const { reason, remedy } = explainBucketFailure(error, 'put objects');
    const failure = warn(`The upload to the bucket failed: ${reason} ${remedy}`);
    const instead = await toArtifact(options);
    return { ...instead, extras: [failure, ...instead.extras] };
  }
}

async function toBucket(
  summary: Summary,
  options: Options,
  { config, prefix }: BucketPlace,
  signal: AbortSignal,
): Promise<Published> {
  const { uploadRun } = await import('./to-bucket.ts');
  const { links, expires } = await uploadRun(config, prefix, summary, outputFolderOf(options), signal);
  const moment = `${expires.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  const orSooner = config.credentials.sessionToken ? ', or sooner with the temporary credentials that signed them' : '';
  return {
    links: { addressOf: (file) => links.get(file) ?? null },
    reportUrl: links.get(RUN_FILES.report)!,
    extras: [`The links expire on ${moment}${orSooner}; run the job again for new ones.`],
  };
}

const hasSomethingToApprove = ({ baseline, routes }: Summary, options: Options): boolean =>
  (baseline !== null || options.baseline !== undefined) && routes.some(canBeApproved);

/** `difftool approve` needs the whole folder, which the bucket does not hold. */
async function uploadForApproval(options: Options): Promise<string> {
  const advice = (artifact: string): string =>
    `To update the baseline, unzip the artifact ${artifact} and run ${code('difftool approve')} on it.`;
  return (await uploadOrExplain(options, advice)).extras.join(' ');
}

const whereToLook = (artifact: string): string =>
  `The images and the full report are in the artifact ${artifact}: unzip it and open ${code(RUN_FILES.report)}.`;

async function toArtifact(options: Options): Promise<Published> {
  const published = await uploadOrExplain(options, whereToLook);
  return options.linkBase ? { ...published, links: { linkBase: options.linkBase } } : published;
}

async function uploadOrExplain(options: Options, noteOn: (artifact: string) => string): Promise<Published> {
  try {
    const { uploadArtifact, uploadUnderFreeName } = await import('./to-artifact.ts');
    // The job that merges finds a shard by its name.
    const upload = options.shard ? uploadArtifact : uploadUnderFreeName;
    const { name, url } = await upload(artifactName(options.shard), outputFolderOf(options));
    return { ...unpublished(noteOn(link(code(name), url))), reportUrl: url };
  } catch (error) {
    return unpublished(warn(`The images and the report could not be uploaded as an artifact: ${messageOf(error)}`));
  }
}

/** Says it in the log, and gives it back as Markdown. */
function warn(problem: string): string {
  const sentence = redact(problem).replace(/\.?$/, '.');
  annotate('warning', sentence);
  return prose(sentence);
}
