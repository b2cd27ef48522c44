/** The files at the top of the output folder. */
export const RUN_FILES = {
  summary: 'summary.json',
  report: 'report.html',
  history: 'history.json',
  zip: 'report.zip',
  ledger: '.difftool-files',
} as const;

/** The files in a route's folder. The last three are what `difftool approve` needs beside head.png. */
export const ROUTE_FILES = {
  base: 'base.png',
  head: 'head.png',
  diff: 'diff.png',
  review: 'review.png',
  shot: 'head.json',
  snapshot: 'head.snapshot.gz',
  /** The file for the baseline, where that is not head.png itself: a JPEG, a WebP, a test's reference, or the page without its scrollers. */
  original: 'head.original',
} as const;

export type RouteFile = keyof typeof ROUTE_FILES;

export const routeFilePath = (folder: string, file: RouteFile): string =>
  folder === '.' ? ROUTE_FILES[file] : `${folder}/${ROUTE_FILES[file]}`;
