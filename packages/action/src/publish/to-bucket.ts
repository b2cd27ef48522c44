import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { renderHtmlReport, RUN_FILES, type Summary, UserError } from '@difftool/core/internal';
import pLimit from 'p-limit';
import { Bucket } from './bucket.ts';
import { explainBucketFailure } from './bucket-failure.ts';
import { pullPrefix } from './names.ts';
import type { S3Config } from './s3-config.ts';

const UPLOADS_AT_ONCE = 16;

export interface Uploaded {
  /** Presigned, by path in the output folder. */
  links: Map<string, string>;
  expires: Date;
}

/** Uploads the images, then a report that shows them by their presigned links. The first failure ends it. */
export async function uploadRun(
  config: S3Config,
  prefix: `${string}/`,
  summary: Summary,
  folder: string,
  signal: AbortSignal,
): Promise<Uploaded> {
  const bucket = new Bucket(config, prefix);
  const signed = new Date();
  const links = new Map<string, string>();
  const upload = async (name: string, body: Uint8Array, contentType: string): Promise<void> => {
    // A signal for each upload: Node warns of a leak when many listen to one.
    await bucket.put(name, body, contentType, AbortSignal.any([signal]));
    links.set(name, await bucket.link(name, signed));
  };
  const limit = pLimit(UPLOADS_AT_ONCE);
  try {
    const images = summary.routes.flatMap((route) => Object.values(route.images).flatMap((file) => file ?? []));
    await limit.map(images, async (file) => upload(file, await readFile(path.join(folder, file)), 'image/png'));
    const report = await renderHtmlReport(summary, (file) => links.get(file)!);
    await upload(RUN_FILES.report, Buffer.from(report), 'text/html; charset=utf-8');
    return { links, expires: new Date(signed.getTime() + config.linkSeconds * 1000) };
  } finally {
    limit.clearQueue();
    bucket.close();
  }
}

/** Deletes all that was uploaded for a pull request, and counts it. */
export async function deletePull(config: S3Config, pullNumber: number): Promise<number> {
  const bucket = new Bucket(config, pullPrefix(pullNumber));
  try {
    return await bucket.clear();
  } catch (cause) {
    const { reason, remedy } = explainBucketFailure(cause, 'list and delete objects');
    throw new UserError(`Cannot delete the files of the pull request from the bucket: ${reason}`, remedy, { cause });
  } finally {
    bucket.close();
  }
}
