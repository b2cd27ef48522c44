const BARE_LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\//i;

/** The URL that a typed or linked address means, or null for a kind that is never loaded. */
export function imageUrl(written: string, page: string): URL | null {
  const address = written.trim();
  // In a link that was not escaped, the "+" of base64 arrives as a space.
  const spelled = /^data:/i.test(address) ? address.replaceAll(' ', '+') : address;
  const url = URL.parse(BARE_LOOPBACK.test(spelled) ? `http://${spelled}` : spelled, page);
  return url && /^(https?:|blob:|data:image\/)/i.test(url.href) ? url : null;
}

const LOCAL_HOST = /^((.+\.)?localhost|.+\.local|\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))[.\d]+)$/;
const SIGNATURE = /[?&](x-amz-signature|x-goog-signature|signature|sig|token)=/i;
const EXPIRED = 'This is a signed link, and it has probably expired. Get a fresh one.';
/** A page on disk has no origin that a server could allow. */
const FROM_DISK = 'Download the image and drop it here, or open the viewer with "difftool view FOLDER".';

export function whyRefused(url: URL, status: number): string {
  const answer = `The server answered ${status}.`;
  if (SIGNATURE.test(url.search) && status < 500) return `${answer} ${EXPIRED}`;
  if (status === 401 || status === 403)
    return `${answer} The link has expired, or needs a sign-in. Download the image and drop it here.`;
  if (status >= 500 || status === 429)
    return `${answer} It is down or busy. Wait a moment, then press Enter in the address to try again.`;
  return `${answer} Check the address.`;
}

/** For a server that did answer, but without CORS, so that its status cannot be read. */
export const whyNoImage = (url: URL): string =>
  SIGNATURE.test(url.search)
    ? EXPIRED
    : 'Its server answered with something that is no image, such as a 404 or a web page. Open the address in a tab to see what.';

/** A browser tells a page nothing about why a request failed, so this gives the usual reason for such an address. */
export function whyUnreachable(url: URL, page: URL): string {
  if (url.protocol === 'blob:')
    return 'A blob: address works only while the page that made it is open. Drop the file here instead.';
  if (url.protocol === 'data:') return 'The data: address is cut short or malformed.';
  if (url.origin === page.origin) return 'The server that this page came from no longer answers. Start it again.';
  if (LOCAL_HOST.test(url.hostname)) {
    if (page.protocol === 'file:') return `Its server is not running, or does not answer a page on disk. ${FROM_DISK}`;
    return `Check that its server is running and allows this page (CORS), as "difftool view --allow-origin ${page.origin}" does. The browser may also ask for your permission to reach the local network.`;
  }
  if (url.protocol === 'http:' && page.protocol === 'https:')
    return 'A page on https may not load an image over http. Use its https address.';
  if (SIGNATURE.test(url.search)) return EXPIRED;
  return 'Usually the link has expired, the address is wrong, or the server does not let other sites load it (CORS).';
}

export const whyUnreadable = (page: URL): string =>
  `Its server does not let this page read the pixels (CORS), so the image is shown but not counted or highlighted. ${page.protocol === 'file:' ? FROM_DISK : `Allow ${page.origin} there, or download the image and drop it here.`}`;
