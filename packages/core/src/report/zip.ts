import path from 'node:path';
import type { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { isFile, withForwardSlashes } from '../util/files/paths.ts';
import { RUN_FILES } from '../store/output/names.ts';

/** The run's files as a zip, streamed. Its summary is passed in, since that is written last. */
export function zipOutput(root: string, files: string[], summaryJson: string): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const stream = zip.outputStream as Readable;
  zip.on('error', (error: Error) => stream.destroy(error));
  for (const file of files.filter(isFile).sort()) {
    zip.addFile(file, withForwardSlashes(path.relative(root, file)), { compress: !/\.(png|gz)$/.test(file) });
  }
  zip.addBuffer(Buffer.from(summaryJson), RUN_FILES.summary);
  zip.end();
  return stream;
}
