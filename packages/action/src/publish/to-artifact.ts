import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { DefaultArtifactClient } from '@actions/artifact';
import { messageOf, OutputFolder, RUN_FILES } from '@difftool/core/internal';
import { runUrl } from '../github/client.ts';

export interface Artifact {
  name: string;
  url: string;
}

/** Uploads what the run wrote, and nothing else that lies in its folder. */
export async function uploadArtifact(name: string, folder: string): Promise<Artifact> {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
    throw new Error('this runner has no artifact service');
  }
  const output = new OutputFolder(folder);
  const files = [...new Set([...output.recordedFiles(), path.join(output.root, RUN_FILES.history)])].filter(existsSync);
  // PNG files are compressed already.
  const { id } = await new DefaultArtifactClient().uploadArtifact(name, files, output.root, { compressionLevel: 1 });
  return { name, url: `${runUrl()}/artifacts/${id}` };
}

/** A name is good for one artifact in a workflow run, and a matrix runs the same step many times. */
export const uploadUnderFreeName = (name: string, folder: string): Promise<Artifact> =>
  uploadArtifact(name, folder).catch((error: unknown) => {
    if (!messageOf(error).includes('(409)')) throw error;
    return uploadArtifact(`${name}-${randomBytes(3).toString('hex')}`, folder);
  });
