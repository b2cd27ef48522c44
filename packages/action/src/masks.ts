import { getInput } from '@actions/core';
import { type Options, secretValuesInRoutes } from '@difftool/core/internal';
import { runUrl } from './github/client.ts';
import { BLOB_INPUTS } from './inputs.ts';
import { mask } from './log.ts';
import type { S3Config } from './publish/s3-config.ts';

/** The runner has masked these already, unless they were written into the workflow. */
export const maskInputs = (): void =>
  mask(['token', 'github-token', 'microlink-api-key', ...BLOB_INPUTS].map((name) => getInput(name)));

const LINK_WORDS = 'artifacts report.html review.png base.png head.png diff.png localhost';

/** The key's id, the bucket, the endpoint and the session token are in every presigned link, so they stay readable. */
export function maskSecrets(options: Options, s3: S3Config | null, sha: string): void {
  const { secretAccessKey, accessKeyId, sessionToken } = s3?.credentials ?? {};
  const inLinks = [LINK_WORDS, runUrl(), sha, options.linkBase, s3?.bucket, s3?.endpoint, s3?.region];
  const routes = options.routes.map((route) => route.path);
  mask([secretAccessKey, ...options.secrets], [...inLinks, accessKeyId, sessionToken, ...routes].join(' '));
}

/** For a run that publishes nothing, and so has no link that a masked part of a route could break. */
export const maskRouteQueries = ({ routes }: Options): void => mask(secretValuesInRoutes(routes));
