import { readFileSync } from 'node:fs';
import path from 'node:path';
import { REPOSITORY, serve } from '@difftool/testkit';
import { RECOLOURED, textOf } from './support.ts';

export const VIEWER = path.join(REPOSITORY, 'dist/web/viewer/index.html');

export const link = (viewer, params) => `${viewer}?${new URLSearchParams(params)}`;
export const dataUrl = (png) => `data:image/png;base64,${png.toString('base64')}`;
export const share = (page) => textOf(page, '.share .badge');

/** The built viewer under a path of a static host, with a pair beside it. */
export async function host({ base, head } = RECOLOURED, more = {}) {
  const site = await serve({ '/tools/diff/': readFileSync(VIEWER), '/base.png': base, '/head.png': head, ...more });
  const viewer = `${site.url}/tools/diff/`;
  return { site, viewer, pair: link(viewer, { base: '/base.png', head: `${site.url}/head.png` }) };
}

/** Drops or pastes files as the browser delivers them. */
export const deliver = (target, type, files) =>
  target.evaluate(
    (element, { type, files }) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data };
      const event = type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init);
      // Firefox's constructor takes no files.
      element.dispatchEvent(Object.defineProperty(event, 'clipboardData', { value: data }));
    },
    { type, files: Object.entries(files).map(([name, bytes]) => [name, [...bytes]]) },
  );
