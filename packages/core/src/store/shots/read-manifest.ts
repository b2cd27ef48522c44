import { readJsonFile } from '../../util/files/read.ts';

const MAX_MANIFEST_BYTES = 400 * 1024 * 1024;

export const readManifestJson = (file: string, what: string): Promise<unknown> =>
  readJsonFile(file, what, MAX_MANIFEST_BYTES);
