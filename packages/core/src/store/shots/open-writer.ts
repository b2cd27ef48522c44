import type { StoredSide } from '../../model/side.ts';
import { writeWhole } from '../../util/files/write.ts';
import { toFormatOf } from '../images/convert.ts';
import { openImageWriter } from './image-writer.ts';
import { openManifestWriter } from './manifest-writer.ts';
import type { ShotWriter } from './writer.ts';

/** `order` lists the keys of the shots that may be put, in the order that a manifest should list new ones. */
export async function openWriter(kind: StoredSide['kind'], root: string, order: string[]): Promise<ShotWriter> {
  if (kind === 'manifest') return openManifestWriter(root, order);
  if (kind === 'folder') return openImageWriter(root);
  let image: Uint8Array | null = null;
  return {
    put: async (_file, { png }) => void (image = png && (await toFormatOf(root, png))),
    drop: () => undefined,
    commit: async () => (image ? writeWhole(root, image) : undefined),
    close: () => undefined,
  };
}
