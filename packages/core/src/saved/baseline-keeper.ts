import type { PairContext } from '../compare/context.ts';
import type { Looks } from '../compare/look.ts';
import type { RouteRecord } from '../compare/record.ts';
import { worstOf } from '../compare/verdict.ts';
import { sha256 } from '../files/hash.ts';
import type { Options } from '../options/schema.ts';
import type { RouteFiles } from '../output/folder.ts';
import { type Pair, shotKey } from '../plan/pair.ts';
import type { StoredSide } from '../sides/side.ts';
import { openWriter } from './open-writer.ts';
import type { ShotToSave, ShotWriter } from './writer.ts';

/** Leaves what `difftool approve` needs beside a route's images, and writes to `--baseline` as `--overwrite` allows. */
export interface BaselineKeeper {
  /** Whether base is a `--baseline` that can be written. */
  readonly isWritable: boolean;
  consider(
    pair: Pair,
    looks: Looks,
    record: RouteRecord,
    context: PairContext,
  ): Promise<{ record: RouteRecord; files: RouteFiles }>;
  commit(): Promise<void>;
  close(): Promise<void>;
}

const isCi = ({ env }: Options): boolean => !/^(|0|false)$/i.test(env.CI ?? '');

export function keepBaseline(base: StoredSide, pairs: Pair[], options: Options): BaselineKeeper {
  const root = options.baseline === undefined ? null : base.root;
  const maySeed = options.overwrite !== 'false' || !isCi(options);
  let writer: Promise<ShotWriter> | undefined;

  const shouldSave = ({ status, diffRatio }: RouteRecord, pair: Pair): boolean => {
    if (status === 'added') return maySeed;
    return (
      options.overwrite === 'true' || (options.overwrite === 'aboveVariation' && diffRatio > pair.limits.threshold)
    );
  };

  return {
    isWritable: root !== null,
    async consider(pair, looks, record, context) {
      // A run with `--base` is rarely approved, and `approve` can hash its copies of plain images by itself.
      const needsNoHashes = options.baseline === undefined && (record.status === 'unchanged' || pair.variant === null);
      if (record.status === 'error' || needsNoHashes) return { record, files: {} };
      const hashes = {
        base: looks.base.shot && sha256(looks.base.shot.png),
        head: looks.head.shot && sha256(looks.head.shot.png),
      };
      const hashed = { ...record, sha256: hashes };
      if (record.status === 'unchanged' || record.status === 'removed') return { record: hashed, files: {} };

      const shot = await candidateOf(base, pair, looks, context);
      const files = {
        shot: shot.details ? JSON.stringify(shot.details) : undefined,
        snapshot: shot.snapshot ?? undefined,
      };
      if (options.baseline === undefined) return { record: hashed, files };
      const isSaved = root !== null && shouldSave(record, pair);
      if (isSaved) {
        writer ??= openWriter(base.kind, root, pairs.map(shotKey));
        await (await writer).put(pair.stored.base?.route ?? pair.route, shot);
      }
      return { record: withBaselineVerdict(hashed, isSaved, base, options), files };
    },
    commit: async () => (await writer)?.commit(),
    close: async () => (await writer?.catch(() => undefined))?.close(),
  };
}

async function candidateOf(base: StoredSide, pair: Pair, { head }: Looks, context: PairContext): Promise<ShotToSave> {
  if (base.kind !== 'manifest') return { png: head.shot?.png ?? null, snapshot: null, details: null };
  return (await import('./shot-to-save.ts')).shotToSave(context.sides.head, pair, head, null, context);
}

function withBaselineVerdict(record: RouteRecord, isSaved: boolean, base: StoredSide, options: Options): RouteRecord {
  if (record.status !== 'added') {
    return isSaved ? { ...record, notes: [...record.notes, `Its reference in ${base.label} was replaced.`] } : record;
  }
  const verdict = worstOf([record.verdict, isSaved || !isCi(options) ? 'warning' : 'fail']);
  const notes = [noteOnMissingReference(isSaved, base, options), ...record.notes];
  return { ...record, verdict, passed: verdict !== 'fail', notes };
}

function noteOnMissingReference(isSaved: boolean, { label, root }: StoredSide, { out }: Options): string {
  if (isSaved) return `It had no reference, so head was saved to ${label}. Look at it, then commit it.`;
  if (root === null) return `It has no reference in ${label}, which is read-only. Add one there.`;
  const folder = /\s/.test(out) ? `"${out}"` : out;
  return `It has no reference in ${label}, and in CI none is saved. Run \`difftool approve ${folder}\` on this run's output, or this command with \`--overwrite true\`, and commit the baseline.`;
}
