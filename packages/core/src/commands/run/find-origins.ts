import path from 'node:path';
import type { RunHooks } from '../../model/progress.ts';
import type { RouteRecord } from '../../model/record.ts';
import type { SideName } from '../../model/summary.ts';
import type { ServedSide } from '../../origins/served-code.ts';
import { explorerOf } from '../session.ts';
import type { PairContext } from './context.ts';

/** Takes the causes to their lines. A run with no causes reads and loads nothing for it. */
export async function findOrigins(
  records: RouteRecord[],
  { options, sides, capturer, code }: PairContext,
  hooks: RunHooks,
): Promise<{ records: RouteRecord[]; notes: string[] }> {
  const hasCauses = records.some(({ changes }) => changes.some(({ findings }) => findings.length > 0));
  if (!hasCauses) return { records, notes: [] };
  const served = (side: SideName): ServedSide => ({
    code: code[side],
    fetch: async (url, maxBytes) => (await explorerOf(capturer)()).fetch(side, url, maxBytes),
  });
  const { locateCauses } = await import('../../origins/locate.ts');
  return locateCauses(records, {
    cwd: options.cwd,
    env: options.env,
    since: sides.base.kind === 'live' ? sides.base.commit : undefined,
    leftOut: [path.resolve(options.cwd, options.out)],
    patches: hooks.changedFiles,
    served: { base: served('base'), head: served('head') },
  });
}
