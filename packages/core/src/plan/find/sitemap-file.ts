import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { codeOf } from '../../util/errors.ts';
import { isWebAddress } from '../../util/http/get.ts';
import { lines } from '../../util/values.ts';
import { withoutSecrets } from '../../util/address.ts';
import { MAX_LISTING_BYTES, unreadable } from './listing.ts';

export interface SitemapFile {
  /** An index lists further sitemaps, not pages. */
  isIndex: boolean;
  urls: URL[];
}

/** The elements whose text is an address, in a sitemap, an index, RSS 2 and RSS 1. Atom has it in an attribute. */
const ADDRESS_ELEMENTS = new Set([
  'urlset/url/loc',
  'sitemapindex/sitemap/loc',
  'rss/channel/item/link',
  'rdf/item/link',
]);
const ATOM_LINK = 'feed/entry/link';
const DEEPEST_ADDRESS = 4;
const ROOTS = new Set(['urlset', 'sitemapindex', 'rss', 'rdf', 'feed']);

/** The host of entries that are only a path, which the protocol forbids and some generators write. */
const NO_HOST = 'http://sitemap.invalid';

/** Reads XML, RSS, Atom or plain text, gzipped or not. `what` names the file in errors. */
export function parseSitemap(bytes: Uint8Array, what: string): SitemapFile {
  const text = new TextDecoder().decode(unzipped(bytes, what)).trim();
  if (text === '') throw unreadable(what, 'the file is empty');
  if (text.includes('\0')) throw unreadable(what, 'it is not UTF-8 text');
  const { root, entries } = text.startsWith('<')
    ? readXml(text, what)
    : { root: 'text', entries: lines(text).filter((line) => !line.startsWith('#')) };
  return { isIndex: root === 'sitemapindex', urls: entries.map((entry) => addressIn(entry, what)) };
}

function unzipped(bytes: Uint8Array, what: string): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_LISTING_BYTES });
  } catch (error) {
    const tooLarge = codeOf(error) === 'ERR_BUFFER_TOO_LARGE';
    throw unreadable(
      what,
      tooLarge ? 'it unpacks to more than the 50 MB that a sitemap may have' : 'its gzip data is damaged',
    );
  }
}

function addressIn(entry: string, what: string): URL {
  const url = /[\t\r\n]/.test(entry) ? null : URL.parse(entry, entry.startsWith('/') ? NO_HOST : undefined);
  if (isWebAddress(url)) return url;
  throw unreadable(
    what,
    `its entry ${JSON.stringify(withoutSecrets(entry).slice(0, 80))} is not an http or https address`,
  );
}

function readXml(xml: string, what: string): { root: string; entries: string[] } {
  const entries: string[] = [];
  const open: string[] = [];
  let root = '';
  let namespace = '';
  let text = '';
  const place = (): string => (open.length > DEEPEST_ADDRESS ? '' : open.join('/'));

  // The parser mends broken XML, by closing what was left open. A file that was cut off must not pass for a smaller site.
  let openedAt = -1;
  const parser: Parser = new Parser(
    {
      onopentag(name, { href, rel = 'alternate' }) {
        if (open.length === 0) namespace = name.slice(0, name.indexOf(':') + 1);
        // Only the root's prefix is dropped, so that `image:loc` is not taken for `loc`.
        open.push(name.startsWith(namespace) ? name.slice(namespace.length) : name);
        root ||= place();
        if (!ROOTS.has(root)) throw unreadable(what, `it starts with <${name.slice(0, 40)}>, so it is not a sitemap`);
        if (open.length > 100) throw unreadable(what, 'its XML is nested more than 100 deep');
        if (place() === ATOM_LINK && href && rel === 'alternate') entries.push(href.trim());
        text = '';
        openedAt = parser.endIndex;
      },
      ontext(part) {
        text += part;
      },
      onclosetag(name, isImplied) {
        const closesItself = parser.endIndex === openedAt && xml[openedAt - 1] === '/';
        if (isImplied && !closesItself)
          throw unreadable(what, `it is cut off or broken: </${name.slice(0, 40)}> is missing`);
        if (ADDRESS_ELEMENTS.has(place()) && text.trim()) entries.push(text.trim());
        open.pop();
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(xml);
  return { root, entries };
}
