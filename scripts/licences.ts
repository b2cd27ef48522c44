import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Metafile } from 'esbuild';

/** The licences of the packages that a bundle holds, which ask to travel with their code. */
export function licencesOf(bundles: Metafile[], root: string): string {
  const folders = bundles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const notices = [...new Set(folders)].map((folder) => {
    const read = (name: string): string => readFileSync(path.join(root, folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
    const own = readdirSync(path.join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    // The image codecs are built from libraries with licences of their own.
    const files = [own ?? [], name?.startsWith('@jsquash/') ? 'codec/LICENSE.codec.md' : []].flat();
    return `${name} ${version} (${license})\n\n${files.map((file) => read(file).trim()).join('\n\n')}\n`;
  });
  // The labels in review.png.
  notices.push('font.png is drawn with DejaVu Sans Mono, © Bitstream, Inc., under the Bitstream Vera licence.\n');
  return notices.sort().join(`\n${'-'.repeat(80)}\n\n`);
}
