// Fetches the scripts and style sheets that a side's pages loaded, and their source maps.
import pLimit from 'p-limit';
import { messageOf, orUndefined } from '../util/errors.ts';
import { mapAddressesIn, parseMap, type SourceMap, sourcesIn } from './source-maps.ts';

export interface ServedSide {
  /** The addresses of its own scripts and style sheets, on the pages that changed. */
  code: ReadonlySet<string>;
  /** By the side's rules for secrets. Rejects when there is no answer, or too long a one. */
  fetch(url: string, maxBytes: number): Promise<{ status: number; body: Uint8Array }>;
}

export interface ServedFile {
  url: URL;
  text: string;
  maps: SourceMap[];
}

export interface ServedCode {
  files: ServedFile[];
  /** By their paths as the maps give them. */
  sources: [path: string, text: string][];
  /** For each map that was ignored, its address and why. */
  faults: string[];
}

const MAX_FILE_BYTES = 20 * 2 ** 20;
const MAX_SIDE_BYTES = 200 * 2 ** 20;
const MOST_FILES = 2000;
const PATIENCE_MS = 20_000;
const AT_ONCE = 6;
const IS_A_DEPENDENCY = /node_modules|\/@(vite|react-refresh|id)\b/;
/** Vite's dev server turns a style sheet into a script with no map, and gives the file itself when asked for it raw. */
const STYLES_AS_SCRIPT = /^import .*["'][^"']*\/@vite\/client["']/;

export async function readServedCode(side: ServedSide): Promise<ServedCode> {
  const served: ServedCode = { files: [], sources: [], faults: [] };
  const deadline = performance.now() + PATIENCE_MS;
  let bytesLeft = MAX_SIDE_BYTES;

  async function textAt(url: URL): Promise<string> {
    if (bytesLeft <= 0 || performance.now() > deadline)
      throw new Error('The other files took too long, or too much room.');
    const { status, body } = await side.fetch(url.href, MAX_FILE_BYTES);
    bytesLeft -= body.length;
    if (status !== 200) throw new Error(`It answered HTTP ${status}.`);
    return Buffer.from(body).toString();
  }

  async function mapAt(address: string, of: URL): Promise<SourceMap[]> {
    const url = address.startsWith('data:') ? null : URL.parse(address, of.href);
    try {
      // A page must not be able to send the run to any address that it likes.
      if (url && url.origin !== of.origin) throw new Error('It is on another origin.');
      const text = url ? await textAt(url) : Buffer.from(address.replace(/^.*?,/, ''), 'base64').toString();
      const map = orUndefined(() => parseMap(text, of));
      if (!map) throw new Error('It is not a source map.');
      return [map];
    } catch (error) {
      served.faults.push(
        `${(url ?? of).pathname} (${messageOf(error)
          .replace(/\.$/, '')
          .replace(/^\w/, (first) => first.toLowerCase())})`,
      );
      return [];
    }
  }

  async function read(url: URL): Promise<void> {
    const text = await textAt(url);
    if (/\.(css|s[ac]ss|less|styl)$/.test(url.pathname) && STYLES_AS_SCRIPT.test(text)) {
      const raw = /^export default (".*")/.exec(await textAt(new URL('?raw', url)))?.[1];
      if (raw) served.sources.push([decodeURI(url.pathname).slice(1), JSON.parse(raw) as string]);
      return;
    }
    const maps = (await Promise.all(mapAddressesIn(text).map((address) => mapAt(address, url)))).flat();
    served.sources.push(...maps.flatMap(sourcesIn));
    if (url.pathname.endsWith('.css')) served.files.push({ url, text, maps });
  }

  const addresses = [...side.code].filter((address) => !IS_A_DEPENDENCY.test(address)).sort();
  // A file that cannot be had again only leaves its causes without a line.
  await pLimit(AT_ONCE).map(addresses.slice(0, MOST_FILES), (address) => read(new URL(address)).catch(() => undefined));
  return served;
}
