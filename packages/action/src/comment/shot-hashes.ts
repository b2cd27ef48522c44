// A route such as an added one lists no changes, so only its head shot tells one content from another.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { hasNewShot, type RouteResult, sha256, type Summary } from '@difftool/core/internal';

export const isKnownByShot = ({ status, changes }: RouteResult): boolean =>
  changes.length === 0 && hasNewShot({ status });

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
