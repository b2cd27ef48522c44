import type { HeldRequest, Ruling } from '@difftool/injected';
import { cookiesFor } from '../cookies.ts';
import type { TabSide } from '../engine.ts';

/** The addresses that need a ruling, with `*` for any text. */
export function patternsFor({ origin, rules, visitor }: TabSide): string[] {
  const { hostname } = new URL(origin);
  return [...rules.patterns, ...(visitor.cookies.length > 0 ? [`*://${hostname}:*`, `*://${hostname}/*`] : [])];
}

/** What becomes of one hop of a request. */
export function ruleOn({ url, method, purpose, headers }: HeldRequest, side: TabSide): Ruling {
  if (purpose !== 'page' && side.rules.refuses(url)) return 'refuse';
  const cookie = cookiesFor({ url, method, purpose }, headers.cookie ?? '', side);
  const wanted = side.rules.headersFor(url, { ...headers, cookie });
  return Object.fromEntries(Object.entries(wanted).filter(([name, value]) => value !== (headers[name] ?? '')));
}
