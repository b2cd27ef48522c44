import type { SideName } from '../geometry.ts';

/** A file that is no PNG, is damaged or is too large. The message gives the cause and the remedy. */
export class PngError extends Error {
  override name = 'PngError';
  readonly side: SideName;

  constructor(side: SideName, message: string, options?: ErrorOptions) {
    super(message, options);
    this.side = side;
  }
}

export const damaged = (side: SideName, how: string, options?: ErrorOptions): PngError =>
  new PngError(side, `The PNG file is damaged: ${how}. Capture or copy it again.`, options);

const OTHER_FORMATS: [start: RegExp, name: string][] = [
  [/^\xff\xd8\xff/, 'a JPEG image'],
  [/^RIFF.{4}WEBP/s, 'a WebP image'],
  [/^GIF8[79]a/, 'a GIF image'],
  [/^.{4}ftypavi[fs]/s, 'an AVIF image'],
  [/^.{4}ftyp(hei[cx]|mif1)/s, 'a HEIC image'],
  [/^BM/, 'a BMP image'],
  [/^(II\*|MM.\*)/s, 'a TIFF image'],
  [/^%PDF/, 'a PDF document'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html|head|body)/i, 'an HTML page'],
  [/<svg[\s>]/, 'an SVG image'],
];

/** Says what a file without the PNG signature is. */
export function notPng(bytes: Uint8Array, side: SideName): PngError {
  const start = String.fromCharCode(...bytes.subarray(0, 256));
  if (start === '') return new PngError(side, 'The file is empty. Capture or copy it again.');
  if (start.startsWith('version https://git-lfs')) {
    return new PngError(side, 'The file is a Git LFS pointer, not a PNG. Fetch the image with `git lfs pull`.');
  }
  if (/^.{1,3}PNG/s.test(start)) return damaged(side, 'its signature is cut or altered');
  const name = OTHER_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
  return new PngError(
    side,
    `The file is ${name ? `${name}, ` : ''}not a PNG. Only PNG, JPEG and WebP can be compared.`,
  );
}
