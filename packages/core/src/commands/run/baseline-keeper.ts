import type { BaselineFacts, Figures } from '../../compare/outcome.ts';
import type { Pair } from '../../model/pair.ts';
import { shotId } from '../../model/shot-id.ts';
import type { SideResult, SideResults } from '../../model/side-result.ts';
import type { Sides, StoredSide } from '../../model/side.ts';
import { hasNewShot } from '../../model/verdict.ts';
import type { Options } from '../../options/schema.ts';
import { fileOf } from '../../store/images/convert.ts';
import type { RouteFiles } from '../../store/output/folder.ts';
import { openWriter } from '../../store/shots/open-writer.ts';
import type { ShotToSave, ShotWriter } from '../../store/shots/writer.ts';
import { sha256 } from '../../util/files/hash.ts';
import { type ShotTools, shotToSave } from '../shots/shot-to-save.ts';

/** Leaves what `difftool approve` needs beside a route's images, and writes to `--baseline` as `--overwrite` allows. */
export interface BaselineKeeper {
  /** Whether base is a `--baseline` that can be written. */
  readonly isWritable: boolean;
  consider(
    pair: Pair,
    results: SideResults,
    figures: Figures,
    context: ShotTools & { sides: Sides },
  ): Promise<(BaselineFacts & { files: RouteFiles }) | null>;
  commit(): Promise<void>;
  close(): Promise<void>;
}

const isCi = ({ env }: Options): boolean => !/^(|0|false)$/i.test(env.CI ?? '');

export function keepBaseline(base: StoredSide, pairs: Pair[], options: Options): BaselineKeeper {
  const root = options.baseline === undefined ? null : base.root;
  const maySeed = options.overwrite !== 'false' || !isCi(options);
  let writer: Promise<ShotWriter> | undefined;

  const shouldSave = ({ status, diffRatio }: Figures, pair: Pair): boolean => {
    if (status === 'added') return maySeed;
    return (
      options.overwrite === 'true' || (options.overwrite === 'aboveVariation' && diffRatio > pair.limits.threshold)
    );
  };

  return {
    isWritable: root !== null,
    async consider(pair, results, figures, context) {
      // A run with `--base` is rarely approved, and `approve` can hash its copies of PNG files by itself.
      const isPng = ({ shot }: SideResult): boolean => !shot || fileOf(shot) === shot.png;
      const hasCopies = pair.variant === null && isPng(results.base) && isPng(results.head);
      const needsNoHashes = options.baseline === undefined && (figures.status === 'unchanged' || hasCopies);
      if (figures.status === 'error' || needsNoHashes) return null;
      const hashOf = ({ shot }: SideResult): string | null => shot && sha256(fileOf(shot));
      const hashed = { sha256: { base: hashOf(results.base), head: hashOf(results.head) }, notes: [], files: {} };
      if (!hasNewShot(figures)) return hashed;

      const shot = await candidateOf(base, pair, results, context);
      const files = {
        shot: shot.details ? JSON.stringify(shot.details) : undefined,
        snapshot: shot.snapshot ?? undefined,
        ...(!isPng(results.head) && { original: fileOf(results.head.shot!) }),
      };
      if (options.baseline === undefined) return { ...hashed, files };
      const isSaved = root !== null && shouldSave(figures, pair);
      if (isSaved) {
        writer ??= openWriter(base.kind, root, pairs.map(shotId));
        const reference = pair.stored.base;
        await (await writer).put(reference?.route ?? pair.route, shot);
        // A state that was given a name leaves the place that it had without one.
        if (reference?.entry && reference.part !== pair.part) (await writer).drop(reference.route, shotId(reference));
      }
      if (figures.status !== 'added')
        return { ...hashed, files, notes: isSaved ? [`Its reference in ${base.label} was replaced.`] : [] };
      const newReference = isSaved || !isCi(options) ? 'accepted' : 'missing';
      return { ...hashed, files, newReference, notes: [noteOnMissingReference(isSaved, base, options)] };
    },
    commit: async () => (await writer)?.commit(),
    close: async () => (await writer?.catch(() => undefined))?.close(),
  };
}

async function candidateOf(
  base: StoredSide,
  pair: Pair,
  { head }: SideResults,
  context: ShotTools & { sides: Sides },
): Promise<ShotToSave> {
  if (base.kind !== 'manifest') return { png: head.shot && fileOf(head.shot), snapshot: null, details: null };
  return shotToSave(context.sides.head, pair, head, null, context);
}

function noteOnMissingReference(isSaved: boolean, { label, root }: StoredSide, { out }: Options): string {
  if (isSaved) return `It had no reference, so head was saved to ${label}. Look at it, then commit it.`;
  if (root === null) return `It has no reference in ${label}, which is read-only. Add one there.`;
  const folder = /\s/.test(out) ? `"${out}"` : out;
  return `It has no reference in ${label}, and in CI none is saved. Run \`difftool approve ${folder}\` on this run's output, or this command with \`--overwrite true\`, and commit the baseline.`;
}
