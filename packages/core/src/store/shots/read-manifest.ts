import { withTokensHidden } from '../../model/hidden-values.ts';
import { type Manifest, parseManifest } from '../../model/manifest.ts';
import { readJsonFile } from '../../util/files/read.ts';

const MAX_MANIFEST_BYTES = 400 * 1024 * 1024;

export const readManifestJson = (file: string, what: string): Promise<unknown> =>
  readJsonFile(file, what, MAX_MANIFEST_BYTES);

/** With its routes named as this release names them. */
export function manifestIn(content: unknown, what: string): Manifest {
  const manifest = parseManifest(content, what);
  return { ...manifest, shots: withTokensHidden(manifest.shots) };
}
