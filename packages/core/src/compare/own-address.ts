// A page that prints its own address, as in a link to share, reads differently on each side without having changed.
import type { Respelling, Snapshot } from '@difftool/injected';

const LOOPBACK_HOST = /\b(127\.0\.0\.1|localhost):\d+/;

const textsOf = ({ nodes }: Snapshot): string[] => nodes.flatMap(({ text }) => text?.replace(/\s+/g, ' ').trim() ?? []);

/** From the most to the least that a page may print of it. */
const spellingsOf = ({ origin, pathname, host, hostname }: URL): string[] => [
  origin + pathname.replace(/\/$/, ''),
  origin,
  host,
  hostname,
];

/**
 * What would make head print base's address for its own. Null unless both print theirs. `baseUrl` is null for saved
 * shots of a built site, whose port is known only from their text.
 */
export function respellingFor(base: Snapshot, head: Snapshot, baseUrl: URL | null, headUrl: URL): Respelling | null {
  const onBase = textsOf(base);
  const keep = onBase.filter((text) => text.includes(headUrl.hostname));
  if (!textsOf(head).some((text) => text.includes(headUrl.hostname) && !keep.includes(text))) return null;
  const printed = baseUrl ?? URL.parse(`http://${LOOPBACK_HOST.exec(onBase.join(' '))?.[0]}${headUrl.pathname}`);
  if (!printed || !onBase.some((text) => text.includes(printed.hostname))) return null;
  const to = spellingsOf(printed);
  const pairs = spellingsOf(headUrl)
    .map((from, index): [string, string] => [from, to[index]!])
    .filter(([from, other]) => from !== other);
  const isPrinted = textsOf(head).some((text) => !keep.includes(text) && pairs.some(([from]) => text.includes(from)));
  return isPrinted ? { pairs, keep } : null;
}
