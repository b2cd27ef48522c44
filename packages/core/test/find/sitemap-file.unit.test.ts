import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../src/util/errors.ts';
import { routeFilter } from '../../src/plan/find/filter.ts';
import { parseSitemap } from '../../src/plan/find/sitemap-file.ts';

const A = 'https://shop.test/a?x=1&amp;y=%26';
const B = 'https://shop.test/b';
const XML = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><url><loc>${A}</loc></url><url><loc>${B}</loc></url></urlset>`;
const PATHS = ['/a?x=1&y=%26', '/b'];
const PLAIN_A = A.replace('&amp;', '&');

const pathsIn = (content: string | Uint8Array) =>
  parseSitemap(Buffer.from(content), 'it').urls.map((url) => url.pathname + url.search);

test.each<[string, string | Uint8Array]>([
  ['XML', XML],
  ['gzip', gzipSync(XML)],
  ['a byte order mark, and a line before the declaration', `\uFEFF\r\n${XML}\r\n`],
  ['space round an address', XML.replaceAll('<loc>', '<loc>\r\n  ').replaceAll('</loc>', '\r\n</loc>')],
  ['CDATA', XML.replace(A, `<![CDATA[${PLAIN_A}]]>`)],
  ['a numeric entity', XML.replace('&amp;', '&#38;')],
  ['an ampersand that is not escaped', XML.replace('&amp;', '&')],
  ['a namespace prefix', XML.replace(/<(\/?)(url|loc)/g, '<$1sm:$2')],
  [
    'images and alternates',
    XML.replace(
      '</loc>',
      `</loc><image:image><image:loc>${B}.png</image:loc></image:image><image:loc>${B}2</image:loc><xhtml:link href="${B}/de" />`,
    ),
  ],
  [
    'comments and a stylesheet',
    XML.replace('<urlset', '<?xml-stylesheet href="s.xsl"?><!-- x --><urlset').replace(
      '<url>',
      `<!-- <url><loc>${B}/old</loc></url> --><url>`,
    ),
  ],
  ['paths alone', XML.replaceAll('https://shop.test', '')],
  ['plain text', `# Pages\r\n${PLAIN_A}\r\n\r\n  ${B}\r\n`],
  [
    'RSS',
    `<rss><channel><link>${B}/feed</link><item><link>${A}</link></item><item><link>${B}</link></item></channel></rss>`,
  ],
  [
    'Atom',
    `<feed><link href="${B}/feed"/><entry><link rel="edit" href="${B}/edit"/><link href="${A}"/></entry><entry><link rel="alternate" href="${B}"/></entry></feed>`,
  ],
])('reads a sitemap with %s', (_, content) => expect(pathsIn(content)).toEqual(PATHS));

test.each<[string, string | Uint8Array, RegExp]>([
  ['an empty file', '\n', /is empty/],
  ['other XML', '<Error><Code>NoSuchKey</Code></Error>', /starts with <error>/],
  ['an address without a scheme', XML.replace(B, 'undefined/b?token=1'), /entry "undefined\/b" is not/],
  ['a local file', XML.replace(B, 'file:///b'), /not an http/],
  ['an element left open', XML.replace('</url>', ''), /<\/url> is missing/],
  ['damaged gzip', gzipSync(XML).subarray(0, 60), /damaged/],
  ['gzip that unpacks to too much', gzipSync(Buffer.alloc(51 * 2 ** 20), { level: 1 }), /more than the 50 MB/],
  ['UTF-16', Buffer.from(`\uFEFF${XML}`, 'utf16le'), /not UTF-8/],
  ['endless nesting', `<urlset>${'<a>'.repeat(1e5)}`, /nested/],
])('refuses %s', (_, content, message) => expect(() => pathsIn(content)).toThrow(message));

test('no cut-off file passes for a smaller site', () => {
  const xml = XML.replace('</url>', '<xhtml:link href="/x"/></url>');
  for (let length = xml.indexOf('<url>'); length < xml.length - 1; length++) {
    expect(() => pathsIn(xml.slice(0, length)), xml.slice(0, length)).toThrow(UserError);
  }
});

test('a damaged file gives addresses or a clear error', async () => {
  const noise = fc.oneof(fc.constantFrom('<', '>', '</', '/>', '&', '<![CDATA[', '<!--', '\0', '<loc>'), fc.string());
  const isHandled = (at: number, cut: number, inserted: string) => {
    try {
      return pathsIn(XML.slice(0, at) + inserted + XML.slice(at + cut)).every((each) => each.startsWith('/'));
    } catch (error) {
      return error instanceof UserError;
    }
  };
  await fc.assert(fc.property(fc.nat(XML.length), fc.nat(20), noise, isHandled), { seed: 4, numRuns: 2000 });
});

test.each<[string, string[], string[]]>([
  ['/docs/**', ['/docs', '/docs/', '/docs/a/b', '/docs/.well', '/docs?x=a/b'], ['/', '/docs-old', '/a/docs']],
  ['blog/*', ['/blog/a', '/blog/a/', '/blog/a?next=/x/y'], ['/blog/', '/blog/a/b']],
  ['/', ['/', '/?x=1'], ['/a']],
  ['/**', ['/', '/a/b'], []],
  ['**/*.png', ['a.png', 'x/y/a.png'], ['a.jpg']],
  ['/{a,b}', ['/a', '/b/'], ['/c']],
  ['/search?page=*', ['/search?page=2'], ['/search']],
  ['/files/a%20b', ['/files/a%20b'], ['/files/ab']],
  ['button--*', ['button--primary'], ['icon-button--primary']],
])('the glob %s', (glob, matching, others) => {
  const all = [...matching, ...others];
  expect(all.filter(routeFilter([glob], []))).toEqual(matching);
  expect(all.filter(routeFilter([], [glob]))).toEqual(others);
  expect(all.filter(routeFilter([glob], [glob]))).toEqual([]);
});
