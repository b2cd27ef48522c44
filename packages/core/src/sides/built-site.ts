import { targetAt } from '../model/live-target.ts';
import type { LiveSide } from '../model/side.ts';
import type { Options } from '../options/schema.ts';
import { listFiles } from '../util/files/walk.ts';
import { isFallbackPage, isSinglePageApp } from './index-page.ts';
import { noteOnLinks, type Place } from './place.ts';
import { serveSite } from './site-server.ts';

export async function openBuiltSite(place: Place, options: Options): Promise<LiveSide> {
  const mount = (options.mount ?? '')
    .split('/')
    .filter(Boolean)
    .map((segment) => `/${segment}`)
    .join('');
  const { files, unfollowed } = listFiles(place.real, place.skip);
  const pages = files.filter((file) => /\.html?$/i.test(file) && !/(^|\/)(node_modules|\.[^/]*)\//.test(file));
  const spa = options.given.has('spa') ? options.spa : isSinglePageApp(place.real, pages);
  const server = await serveSite({ root: place.real, hidden: place.skip, mount, spa });
  return {
    kind: 'live',
    name: place.name,
    label: place.label,
    readAs: `a built ${spa ? 'single-page app' : 'site'}, served on loopback${mount && ` under ${mount}`}`,
    inputs: [place.real],
    notes: noteOnLinks(place, unfollowed),
    target: targetAt(new URL(server.origin + mount)),
    pages: routesOf(spa ? pages.filter((page) => !isFallbackPage(page)) : pages, files),
    needsCrawl: spa,
    close: () => server.close(),
  };
}

function routesOf(pages: string[], files: string[]): NonNullable<LiveSide['pages']> {
  const all = new Set(files);
  return pages.map((file) => {
    const path = `/${file.replace(/[%?#\\]/g, encodeURIComponent)}`.replace(/\/index\.html$/, '/');
    const stem = file.replace(/(\/index)?\.html$/, '');
    const isShadowed = all.has(stem) || (path.endsWith('/') && all.has(`${stem}.html`));
    return { route: isShadowed || path === '/' ? path : path.replace(/(\/|\.html)$/, ''), path };
  });
}
