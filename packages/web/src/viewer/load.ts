import { measure, type Picture } from '../compare/pair.ts';
import { imageUrl, whyRefused, whyUnreachable, whyUnreadable } from './address.ts';
import { isPng } from './protocol.ts';

/** An address as the user wrote it, or a file of theirs. */
export type Source = string | File;

export interface Loaded {
  /** Null when the pixels may not be read. */
  bytes?: Blob;
  /** Missing when the browser cannot show the image whole. */
  picture?: Picture;
  problem?: string;
}

const MAX_MEGABYTES = 1024;

/** Never rejects. `signal` gives up the download, and later frees the image. */
export async function load(source: Source, signal: AbortSignal): Promise<Loaded> {
  if (typeof source !== 'string') return fromBytes(source, signal);
  const url = imageUrl(source, location.href);
  if (!url)
    return {
      problem: 'Only http, https, blob and data:image addresses are loaded. For a file on this device, drop it here.',
    };
  try {
    const response = await fetch(url, { signal });
    return response.ok ? await fromBytes(await response.blob(), signal) : { problem: whyRefused(url, response.status) };
  } catch {
    if (signal.aborted) return {};
    const page = new URL(location.href);
    // An <img> needs no CORS, so one that loads tells a missing header from a missing image.
    return measure(url.href).then(
      (picture) => ({ picture, problem: whyUnreadable(page) }),
      () => ({ problem: whyUnreachable(url, page) }),
    );
  }
}

async function fromBytes(bytes: Blob, signal: AbortSignal): Promise<Loaded> {
  if (bytes.size > MAX_MEGABYTES * 2 ** 20) return { problem: `It is larger than the limit of ${MAX_MEGABYTES} MB.` };
  // Browsers go by an image's content, whatever its type says. Under its own type, an SVG or HTML file would run its
  // scripts with this page's origin if its address were opened.
  const address = URL.createObjectURL(bytes.slice(0, bytes.size, 'image/png'));
  signal.addEventListener('abort', () => URL.revokeObjectURL(address));
  const picture = await measure(address).catch(() => undefined);
  // The worker reads PNGs that are too tall for the browser, and says what is wrong with a damaged one.
  if (picture || (await isPng(bytes).catch(() => false))) return { bytes, picture };
  return { problem: 'It is not a PNG, JPEG, WebP, GIF or AVIF image.' };
}
