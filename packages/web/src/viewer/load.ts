import { measure, type Picture } from '../compare/pair.ts';
import { imageUrl, whyNoImage, whyRefused, whyUnreachable, whyUnreadable } from './address.ts';
import { formatOf } from './formats.ts';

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
const TOO_LARGE = { problem: `It is larger than the limit of ${MAX_MEGABYTES} MB.` };
const PATIENCE_SECONDS = 20;
const SILENT = {
  problem: `Its server sent nothing for ${PATIENCE_SECONDS} seconds. Check that it is running, then press Enter in the address to try again.`,
};

/** Never rejects. `signal` gives up the download, and later frees the image. */
export async function load(source: Source, signal: AbortSignal): Promise<Loaded> {
  if (typeof source !== 'string') return fromBytes(source, signal);
  const url = imageUrl(source, location.href);
  if (!url)
    return {
      problem: 'Only http, https, blob and data:image addresses are loaded. For a file on this device, drop it here.',
    };

  // A slow download may take as long as it likes. Only silence ends it.
  const done = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const result = await new Promise<Loaded | Blob>((resolve) => {
    const keepWaiting = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => resolve(SILENT), PATIENCE_SECONDS * 1000);
    };
    keepWaiting();
    void download(url, AbortSignal.any([signal, done.signal]), keepWaiting).then(resolve);
  });
  clearTimeout(timer);
  done.abort();
  return result instanceof Blob ? fromBytes(result, signal) : result;
}

async function download(url: URL, signal: AbortSignal, onProgress: () => void): Promise<Loaded | Blob> {
  const response = await fetch(url, { signal, cache: 'no-cache' }).catch(() => null);
  if (!response) return signal.aborted ? {} : withoutCors(url, signal);
  if (!response.ok) return { problem: whyRefused(url, response.status) };
  const [reader, parts] = [response.body?.getReader(), [] as BlobPart[]];
  let size = 0;
  try {
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      if ((size += next.value.length) > MAX_MEGABYTES * 2 ** 20) return TOO_LARGE;
      parts.push(next.value);
      onProgress();
    }
  } catch {
    return { problem: 'The download broke off before its end. Press Enter in the address to try again.' };
  }
  return new Blob(parts);
}

/** A page is not told why a request failed. Two that need no CORS tell a missing header, image and server apart. */
async function withoutCors(url: URL, signal: AbortSignal): Promise<Loaded> {
  const page = new URL(location.href);
  const hasAnswered = await fetch(url, { signal, mode: 'no-cors', cache: 'reload' }).then(Boolean, () => false);
  return measure(url.href).then(
    (picture) => ({ picture, problem: whyUnreadable(page) }),
    () => ({ problem: hasAnswered ? whyNoImage(url) : whyUnreachable(url, page) }),
  );
}

async function fromBytes(bytes: Blob, signal: AbortSignal): Promise<Loaded> {
  if (bytes.size > MAX_MEGABYTES * 2 ** 20) return TOO_LARGE;
  // Browsers go by an image's content, whatever its type says. Under its own type, an SVG or HTML file would run its
  // scripts with this page's origin if its address were opened.
  const address = URL.createObjectURL(bytes.slice(0, bytes.size, 'image/png'));
  signal.addEventListener('abort', () => URL.revokeObjectURL(address));
  const [picture, format] = await Promise.all([
    measure(address).catch(() => undefined),
    formatOf(bytes).catch(() => null),
  ]);
  // The worker reads PNGs that are too tall for the browser, and says what is wrong with a damaged image.
  if (picture || (format && format !== 'HTML')) return { bytes, picture };
  if (format === 'HTML')
    return {
      problem: "It is a web page, not an image. Sign in if the site asks for that, or use the image's own address.",
    };
  return { problem: 'It is not a PNG, JPEG, WebP, GIF or AVIF image.' };
}
