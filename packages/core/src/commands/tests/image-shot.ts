import { encodePixels } from '@difftool/diff/node';
import { plainShot } from '../../sides/image.ts';
import type { ConvertedShot } from '../../store/images/convert.ts';
import { readImage } from '../compare-images.ts';

/** The shot of an image that a test hands over. `original` is its file, or else a PNG of its pixels. */
export async function imageShot(given: unknown): Promise<ConvertedShot> {
  const { image, file } = await readImage(given, 'head');
  const png = ArrayBuffer.isView(image) ? image : await encodePixels(image);
  return { ...plainShot(png), original: file ?? png };
}
