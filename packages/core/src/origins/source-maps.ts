// Reads source maps: the sources that they hold, and where a rule of a built style sheet was written.
import { AnyMap, originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';
import parseCss from 'postcss/lib/parse';
import { selectorKey } from '../capture/browser/snapshot/rule-lines.ts';
import { sets } from '../explain/origin/declarations.ts';
import { valuesIn } from '../explain/origin/tokens.ts';
import type { StyleClues } from '../model/clues.ts';
import { orUndefined } from '../util/errors.ts';

export interface SourceMap {
  /** The address of the file that it describes. */
  of: URL;
  trace: TraceMap;
}

const MAP_COMMENT = /\/[/*][#@] ?sourceMappingURL=([^\s'"`*\\]+)/g;
const NOT_THE_USERS = /node_modules|^\(?webpack\)?\/|\[(turbopack|next|externals)\]|[\0?]| \[|^virtual:/;

/** The maps that a script or a style sheet names. Some dev servers put one into each module of a bundle. */
export function mapAddressesIn(code: string): string[] {
  const comments = [...code.matchAll(MAP_COMMENT)];
  const inline = comments
    .map(([, address = '']) => address)
    .filter((address) => /^data:.*base64,[\w+/=]{8,}$/.test(address));
  const last = comments.at(-1);
  const endsTheFile = last && /^[\s*/]*$/.test(code.slice(last.index + last[0].length));
  return endsTheFile && last[1] && !last[1].startsWith('data:') ? [...inline, last[1]] : inline;
}

/** Throws on what is no source map. */
export function parseMap(text: string, of: URL): SourceMap {
  return { of, trace: new AnyMap(text.replace(/^\)\]\}'.*\n/, '')) };
}

/** A source's path without what a bundler put before it. Null for a dependency, or for code that the bundler made. */
function pathOf(source: string, { of }: SourceMap): string | null {
  const name = (orUndefined(() => decodeURI(source)) ?? source).replaceAll('\\', '/');
  if (!name || NOT_THE_USERS.test(name)) return null;
  if (!name.includes('/')) return (orUndefined(() => decodeURI(new URL('.', of).pathname.slice(1))) ?? '') + name;
  return name.replace(/^.*\[project\]\/|^file:\/\/|^[a-z-]+:\/\/[^/]*\//, '').replace(/^(?:\.\.?\/)+/, '');
}

export function sourcesIn(map: SourceMap): [path: string, text: string][] {
  const { resolvedSources, sourcesContent } = map.trace;
  return resolvedSources.flatMap((source, at): [string, string][] => {
    const [file, text] = [pathOf(source, map), sourcesContent?.[at]];
    return file && typeof text === 'string' ? [[file, text]] : [];
  });
}

/** Finds where the declaration behind a cause was written. Null unless the sheet has exactly one that fits. */
export function declarationFinder(
  css: string,
  map: SourceMap,
): (clues: StyleClues) => { file: string; line: number } | null {
  const sheet = orUndefined(() => parseCss(css, { map: false }));
  return ({ selector, property, written: [, value] }) => {
    const wanted = new Set(valuesIn(value ?? ''));
    const places: { line: number; column: number }[] = [];
    sheet?.walkRules((rule) => {
      if (selectorKey(rule.selector) !== selectorKey(selector ?? '')) return;
      for (const node of rule.nodes) {
        const fits =
          node.type === 'decl' && sets(node.prop, property) && valuesIn(node.value).some((token) => wanted.has(token));
        if (fits && node.source?.start) places.push(node.source.start);
      }
    });
    const [place, rival] = places;
    const found =
      place && !rival && orUndefined(() => originalPositionFor(map.trace, { ...place, column: place.column - 1 }));
    const file = found && found.source && pathOf(found.source, map);
    return found && file && found.line !== null ? { file, line: found.line } : null;
  };
}
