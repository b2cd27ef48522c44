// What a built site's HTML says about how it must be served.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Parser } from 'htmlparser2';
import { isFile, resolveInside } from '../util/files/paths.ts';

interface PageOutline {
  /** The addresses of its scripts and stylesheets. */
  assets: string[];
  hasScript: boolean;
  /** Whether it has anything to show before a script runs, beyond a word such as "Loading". */
  hasContent: boolean;
}

const UNSEEN = new Set(['script', 'style', 'noscript', 'template', 'title', 'svg']);
const CONTENT = /^(a|h[1-6]|form|input|button|table|canvas|video|iframe|article)$/;
const LONGEST_PLACEHOLDER = 60;

function outlineOf(file: string): PageOutline {
  const outline: PageOutline = { assets: [], hasScript: false, hasContent: false };
  let [unseenDepth, textLength] = [0, 0];
  new Parser({
    onopentag(name, { src, href, rel, type }) {
      const asset = name === 'script' ? src : name === 'link' && /stylesheet|modulepreload/.test(rel ?? '') && href;
      if (asset) outline.assets.push(asset);
      if (name === 'script' && !type?.includes('json')) outline.hasScript = true;
      if (unseenDepth === 0 && CONTENT.test(name)) outline.hasContent = true;
      if (UNSEEN.has(name)) unseenDepth++;
    },
    onclosetag(name) {
      if (UNSEEN.has(name)) unseenDepth--;
    },
    ontext(text) {
      if (unseenDepth === 0) textLength += text.trim().length;
    },
  }).end(isFile(file) ? readFileSync(file, 'utf8') : '');
  return { ...outline, hasContent: outline.hasContent || textLength > LONGEST_PLACEHOLDER };
}

/** Hosts answer unknown routes with these, so an app may ship its shell under their names too. */
export const isFallbackPage = (file: string): boolean => /^(200|404)\.html$/.test(file);

/** Whether `index.html` is an empty shell for a bundle to fill, and the site's only one. `pages` are its HTML files. */
export function isSinglePageApp(root: string, pages: string[]): boolean {
  const isShell = (page: string): boolean => {
    const { assets, hasScript, hasContent } = outlineOf(path.join(root, page));
    return hasScript && assets.length > 0 && !hasContent;
  };
  return (
    isShell('index.html') && !pages.some((page) => page !== 'index.html' && !isFallbackPage(page) && isShell(page))
  );
}

/** The path that a site was built for, such as `/docs` when it asks for its own `app.js` as `/docs/app.js`. */
export function mountOf(root: string): string {
  const exists = (segments: string[]): boolean => isFile(resolveInside(root, segments.join('/')) ?? '');
  const assets = outlineOf(path.join(root, 'index.html'))
    .assets.filter((address) => /^\/[^/]/.test(address))
    .map((address) => address.replace(/[?#].*/s, '').split('/'));
  if (assets.some(exists)) return '';
  const mounts = assets.map((segments) => {
    const start = segments.findIndex((_, index) => exists(segments.slice(index)));
    return segments.slice(0, Math.max(start, 0)).join('/');
  });
  return mounts.find(Boolean) ?? '';
}
