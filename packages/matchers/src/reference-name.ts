import { formatOfName, isFile } from '@difftool/core/testing';

/** A name with its extension. One that has none is a PNG's, unless its reference is there in another format. */
export function withExtension(name: string, pathOf: (name: string) => string): string {
  if (formatOfName(name)) return name;
  const names = ['png', 'webp', 'jpg', 'jpeg'].map((extension) => `${name}.${extension}`);
  return names.find((each) => isFile(pathOf(each))) ?? `${name}.png`;
}
