import { Staging } from './staging.ts';
import type { ShotWriter } from './writer.ts';

/** Writes plain image files into a folder. */
export function openImageWriter(root: string): ShotWriter {
  const staging = new Staging(root);
  const files: { file: string; sha256: string }[] = [];
  const dropped: string[] = [];
  return {
    async put(file, { png }) {
      if (png) files.push({ file, sha256: await staging.add(png) });
    },
    drop: (file) => void dropped.push(file),
    async commit() {
      await staging.publish(files);
      for (const file of dropped) await staging.remove(file);
    },
    close() {
      staging.clear();
      staging.close();
    },
  };
}
