// A route such as an added one lists no changes, so only its head shot tells one content from another.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { sha256 } from '@difftool/core/files/hash';
import type { RouteResult, Summary } from '@difftool/core/summary';

export const isKnownByShot = ({ status, changes }: RouteResult): boolean =>
  changes.length === 0 && (status === 'added' || status === 'changed' || status === 'size-changed');

/** Fills in the hashes that core records only for a baseline. Where no shot was kept, the commit stands for it. */
export async function withShotHashes(summary: Summary, folder: string, commit: string): Promise<Summary> {
  const routes: RouteResult[] = [];
  for (const route of summary.routes) {
    if (!isKnownByShot(route) || route.sha256?.head) {
      routes.push(route);
      continue;
    }
    const content = route.images.head ? await readFile(path.join(folder, route.images.head)) : commit;
    routes.push({ ...route, sha256: { base: null, head: sha256(content) } });
  }
  return { ...summary, routes };
}
