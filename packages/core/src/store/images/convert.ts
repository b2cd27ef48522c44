// Shots are compared and shown as PNG. Files of the other formats are converted on the way in and out.
import type { SideName } from '@difftool/diff';
import { decodePng, encodePixels, type Pixels } from '@difftool/diff/node';
import { ShotError } from '../../model/shot-error.ts';
import type { Shot } from '../../model/shot.ts';
import { messageOf, UserError } from '../../util/errors.ts';
import { formatOfBytes, formatOfName } from '../../util/image-format.ts';

/** The pixels of a JPEG or WebP file. Any other is given back, for the reader of PNG files to read or to name. */
export async function pngOrPixels(file: Uint8Array, side: SideName): Promise<Uint8Array | Pixels> {
  const format = formatOfBytes(file);
  if (format !== 'jpeg' && format !== 'webp') return file;
  const { decode } = await import('./codecs.ts');
  return decode(file, format, side).catch((cause: unknown) => {
    throw new ShotError(side, 'unreadable', messageOf(cause), { cause });
  });
}

/** Rejects with a `ShotError`. */
export async function toPng(file: Uint8Array, side: SideName): Promise<Uint8Array> {
  const image = await pngOrPixels(file, side);
  return ArrayBuffer.isView(image) ? image : encodePixels(image);
}

/** The shot of an image file, whose `png` may be a conversion. */
export interface ConvertedShot extends Shot {
  original: Uint8Array;
}

/** A shot's file as it is stored: what is hashed, and what goes into a baseline. */
export const fileOf = (shot: Shot | ConvertedShot): Uint8Array => ('original' in shot ? shot.original : shot.png);

/** An image in the format that a file's name promises, with the same pixels. */
export async function toFormatOf(name: string, image: Uint8Array): Promise<Uint8Array> {
  const wanted = formatOfName(name);
  if (wanted === undefined || wanted === formatOfBytes(image)) return image;
  if (wanted === 'jpeg')
    throw new UserError(
      `${name} cannot hold this image, which is no JPEG: its pixels would change.`,
      'Use a name that ends in .png or .webp.',
    );
  const png = await toPng(image, 'head');
  return wanted === 'png' ? png : (await import('./codecs.ts')).encodeWebp(await decodePng(png, 'head'));
}
