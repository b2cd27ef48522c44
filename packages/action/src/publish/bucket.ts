import { createHash } from 'node:crypto';
import {
  DeleteObjectsCommand,
  GetObjectCommand,
  ListObjectVersionsCommand,
  type ObjectIdentifier,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { newAgent } from '@difftool/core/internal';
import type { S3Config } from './s3-config.ts';

/** The objects under one prefix of an S3-compatible bucket. */
export class Bucket {
  readonly #client: S3Client;
  readonly #config: S3Config;
  readonly #prefix: string;

  /** `prefix` ends with a slash, or `pr-1` would take in `pr-10`. */
  constructor(config: S3Config, prefix: `${string}/`) {
    const { credentials, endpoint, region, forcePathStyle } = config;
    this.#config = config;
    this.#prefix = prefix;
    const agent = newAgent(new URL(endpoint ?? `https://${config.bucket}.s3.${region}.amazonaws.com`));
    this.#client = new S3Client({
      credentials,
      endpoint,
      region,
      forcePathStyle,
      // The job's AWS settings are for its other steps.
      ignoreConfiguredEndpointUrls: true,
      // Several stores refuse the checksums that the SDK adds by default.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000, httpAgent: agent, httpsAgent: agent },
    });
  }

  /** Takes bytes, not a stream: a stream that fails cannot be sent again. */
  async put(name: string, body: Uint8Array, contentType: string, abortSignal: AbortSignal): Promise<void> {
    const command = new PutObjectCommand({ ...this.#locate(name), Body: body, ContentType: contentType });
    await this.#client.send(command, { abortSignal });
  }

  link(name: string, signingDate: Date): Promise<string> {
    const command = new GetObjectCommand(this.#locate(name));
    return getSignedUrl(this.#client, command, { expiresIn: this.#config.linkSeconds, signingDate });
  }

  /** Deletes every object under the prefix, and counts them. */
  async clear(): Promise<number> {
    let deleted = 0;
    for await (const objects of this.#config.keepsVersions ? this.#versions() : this.#objects()) {
      if (objects.length > 0) await this.#delete(objects);
      deleted += objects.length;
    }
    return deleted;
  }

  close(): void {
    this.#client.destroy();
  }

  async *#objects(): AsyncGenerator<ObjectIdentifier[]> {
    const listing = { Bucket: this.#config.bucket, Prefix: this.#prefix };
    for await (const page of paginateListObjectsV2({ client: this.#client }, listing)) {
      yield (page.Contents ?? []).map(({ Key }) => ({ Key }));
    }
  }

  /** Each page is deleted before the next is asked for, so each is the first. */
  async *#versions(): AsyncGenerator<ObjectIdentifier[]> {
    for (let hasMore = true; hasMore;) {
      const listing = new ListObjectVersionsCommand({ Bucket: this.#config.bucket, Prefix: this.#prefix });
      const { Versions = [], DeleteMarkers = [], IsTruncated = false } = await this.#client.send(listing);
      const versions = [...Versions, ...DeleteMarkers].map(({ Key, VersionId }) => ({ Key, VersionId }));
      hasMore = IsTruncated && versions.length > 0;
      yield versions;
    }
  }

  async #delete(objects: ObjectIdentifier[]): Promise<void> {
    const command = new DeleteObjectsCommand({
      Bucket: this.#config.bucket,
      Delete: { Objects: objects, Quiet: true },
    });
    // Older stores insist on the MD5 that the SDK no longer sends, and R2 refuses it beside the SDK's CRC.
    command.middlewareStack.add(
      (next) => (args) => {
        const request = args.request as { headers: Record<string, string>; body: string };
        for (const name of Object.keys(request.headers))
          if (/^x-amz-(sdk-)?checksum-/i.test(name)) delete request.headers[name];
        request.headers['content-md5'] = createHash('md5').update(request.body).digest('base64');
        return next(args);
      },
      { step: 'build', priority: 'low' },
    );
    const { Errors: [refused] = [] } = await this.#client.send(command);
    if (refused) throw new Error(`${refused.Key}: ${refused.Message ?? refused.Code}`);
  }

  #locate(name: string): { Bucket: string; Key: string } {
    return { Bucket: this.#config.bucket, Key: this.#prefix + name };
  }
}
