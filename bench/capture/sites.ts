import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import { creativeSite, pythonDocs, resumeSite } from '@difftool/testkit/real-sites';
import { listen } from '@difftool/testkit/server';
import sirv from 'sirv';

export const SHARES = {
  none: { label: 'none', isChanged: () => false },
  fifth: { label: 'a fifth', isChanged: (index: number) => index % 5 === 2 },
  all: { label: 'all', isChanged: () => true },
};

export interface Sites {
  base: string;
  head: string;
  routes: string[];
  /** How many of the routes look different on head. */
  changed: number;
  /** Changes the words of one more page on head, or takes that back. */
  editOnePage(isEdited: boolean): void;
}

/** Pages of more HTML than this are tens of thousands of pixels tall, which the other tools do not capture whole. */
const MOST_BYTES = 100_000;
const DISTINCT_PAGES = 100;

type Edit = [from: string | RegExp, to: string];

export const EDITS = {
  style: ['</head>', '<style>h1, h2, p { color: #c2185b !important }</style></head>'],
  text: [/<\/h1>/, ' and what has been added to it since</h1>'],
} satisfies Record<string, Edit>;

/** The two templates, and documentation pages spread evenly over all sizes. Past 100 they repeat, so sizes compare. */
function routesOf(count: number, docs: string): string[] {
  const sizeOf = (file: string): number => statSync(path.join(docs, file)).size;
  const pages = readdirSync(docs, { recursive: true, encoding: 'utf8' })
    .filter(
      (file) => /^(library|tutorial|howto|reference|c-api|faq)\/.*\.html$/.test(file) && sizeOf(file) <= MOST_BYTES,
    )
    .toSorted((a, b) => sizeOf(a) - sizeOf(b) || a.localeCompare(b));
  const wanted = Math.min(count, DISTINCT_PAGES) - 2;
  const spread = Array.from(
    { length: wanted },
    (_, index) => pages[Math.floor(((index + 0.5) * pages.length) / wanted)],
  );
  const distinct = ['/creative/index.html', '/resume/index.html', ...spread.map((file) => `/docs/${file}`).sort()];
  return Array.from({ length: count }, (_, index) => {
    const round = Math.floor(index / distinct.length);
    return distinct[index % distinct.length] + (round > 0 ? `?round=${round}` : '');
  });
}

/** Serves as a static host does: every file may be kept, and is checked with its ETag. */
function serving(folders: Record<string, string>, edits: Map<string, Edit>): RequestListener {
  const servers = new Map(Object.entries(folders).map(([name, folder]) => [name, sirv(folder, { etag: true })]));
  return (request, response) => {
    const [, name = '', file = ''] = /^\/(\w+)(\/[^?]*)/.exec(request.url ?? '') ?? [];
    const edit = edits.get(request.url ?? '');
    if (edit) {
      const html = readFileSync(path.join(folders[name] ?? '', file), 'utf8').replace(...edit);
      return response.writeHead(200, { 'content-type': 'text/html' }).end(html);
    }
    const serve = servers.get(name);
    request.url = file;
    return serve ? serve(request, response) : response.writeHead(404).end();
  };
}

export async function withSites<Result>(
  count: number,
  share: keyof typeof SHARES,
  edit: keyof typeof EDITS,
  work: (sites: Sites) => Promise<Result>,
): Promise<Result> {
  const folders = { docs: pythonDocs(), creative: creativeSite(), resume: resumeSite() };
  const routes = routesOf(count, folders.docs);
  const changed = routes.filter((_, index) => SHARES[share].isChanged(index));
  const edits = new Map<string, Edit>(changed.map((route) => [route, EDITS[edit]]));
  const [base, head] = [await listen(serving(folders, new Map())), await listen(serving(folders, edits))];
  const onePage = routes[5 * Math.floor(count / 10)]!;
  try {
    return await work({
      base: base.url,
      head: head.url,
      routes,
      get changed() {
        return edits.size;
      },
      editOnePage(isEdited) {
        if (isEdited) edits.set(onePage, EDITS.text);
        else edits.delete(onePage);
      },
    });
  } finally {
    await Promise.all([base.close(), head.close()]);
  }
}
