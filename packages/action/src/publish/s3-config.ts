import { boolean, messageOf, parseJson, readWith, text, UserError } from '@difftool/core/internal';
import * as z from 'zod';
import { input, linkLifetime } from '../inputs.ts';
import { annotate } from '../log.ts';

const DEFAULT_LINK_LIFETIME = 86_400;

// Backblaze's console shows the endpoint without a scheme.
const endpoint = readWith(text, 'Write an address such as https://ACCOUNT.r2.cloudflarestorage.com.', (written) => {
  const url = URL.parse(written.includes('://') ? written : `https://${written}`);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
});

const fields = {
  accessKeyId: text,
  secretAccessKey: text,
  bucket: text.regex(/^[^\s/]+$/, "Write the bucket's name alone."),
  endpoint: endpoint.optional(),
  region: text.optional(),
  forcePathStyle: boolean.optional(),
  sessionToken: text.optional(),
  presignedTtlSeconds: linkLifetime.optional(),
};

export interface S3Config {
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
  bucket: string;
  endpoint: string | undefined;
  region: string;
  forcePathStyle: boolean;
  /** Whether the store only hides an object that is deleted by its name. */
  keepsVersions: boolean;
  linkSeconds: number;
}

export function readS3Config(): S3Config | null {
  const written = input('s3-config');
  return written === undefined ? null : parseS3Config(written, input('presigned-ttl-seconds'));
}

/** No message quotes a value: the whole input is a secret. */
export function parseS3Config(written: string, linkSeconds?: number): S3Config {
  const values = readObject(written);
  const result = z.object(fields).safeParse(values);
  if (!result.success) {
    const { path, message } = result.error.issues[0]!;
    const field = String(path[0]);
    if (field in values) throw new UserError(`Cannot read "${field}" in the input s3-config.`, message);
    throw new UserError(`The input s3-config lacks "${field}".`, 'It needs accessKeyId, secretAccessKey and bucket.');
  }
  const unknown = Object.keys(values).filter((key) => !Object.hasOwn(fields, key));
  if (unknown.length > 0) annotate('warning', `s3-config has fields that are not read: ${unknown.join(', ')}.`);

  const { accessKeyId, secretAccessKey, sessionToken, ...settings } = result.data;
  return {
    credentials: { accessKeyId, secretAccessKey, sessionToken },
    bucket: settings.bucket,
    endpoint: settings.endpoint && withoutBucket(settings.endpoint, settings.bucket),
    region: regionOf(settings.region, settings.endpoint),
    // A bucket cannot be a subdomain of a name such as `localhost` or `minio`.
    forcePathStyle: settings.forcePathStyle ?? settings.endpoint?.hostname.includes('.') === false,
    keepsVersions: settings.endpoint?.hostname.endsWith('.backblazeb2.com') ?? false,
    linkSeconds: linkSeconds ?? settings.presignedTtlSeconds ?? DEFAULT_LINK_LIFETIME,
  };
}

function readObject(written: string): Record<string, unknown> {
  const remedy = 'Write an object with accessKeyId, secretAccessKey and bucket.';
  let parsed: unknown;
  try {
    parsed = parseJson(written);
  } catch (error) {
    throw new UserError(`Cannot read the input s3-config. ${messageOf(error)}`, remedy);
  }
  if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed)) {
    throw new UserError('The input s3-config is not a JSON object.', remedy);
  }
  // A secret that is not defined leaves an empty string in the workflow's JSON.
  return Object.fromEntries(Object.entries(parsed).filter(([, value]) => value !== null && value !== ''));
}

/** R2's dashboard shows the endpoint with the bucket's name as its path. Any other path is the store's own. */
const withoutBucket = (address: URL, bucket: string): string =>
  address.pathname.replace(/\/$/, '') === `/${bucket}` ? new URL('/', address).href : address.href;

/** `auto` suits R2 alone. AWS and Backblaze have the region in the endpoint's name. */
function regionOf(region: string | undefined, address: URL | undefined): string {
  if (region !== undefined && region !== 'auto') return region;
  if (address) return /^s3[.-]([a-z]+(?:-[a-z]+)+-\d+)\./.exec(address.hostname)?.[1] ?? 'auto';
  throw new UserError(
    'The input s3-config needs "region" or "endpoint".',
    'For Amazon S3 give the region of the bucket, such as us-east-1. For another store give its endpoint.',
  );
}
