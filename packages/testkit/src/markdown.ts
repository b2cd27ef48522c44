import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

export const toHtml = (markdown: string): string =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

/** The address of each link or picture with this label. */
export const linksTo = (label: string, markdown: string): string[] =>
  [...markdown.matchAll(/\[([^\]]+)\]\(([^)]+)\)/g)]
    .filter((match) => match[1]!.startsWith(label))
    .map((match) => match[2]!);
