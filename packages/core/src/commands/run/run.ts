import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { createPixelComparer } from '../../compare/pixels/comparer.ts';
import type { RunFacts } from '../../conclude/conclude.ts';
import { driftBetween } from '../../conclude/drift.ts';
import { notesOnLimits } from '../../model/limits.ts';
import type { Pair } from '../../model/pair.ts';
import type { RunHooks } from '../../model/progress.ts';
import type { RouteRecord } from '../../model/record.ts';
import { redactRecord } from '../../model/redact.ts';
import type { Drift, Summary } from '../../model/summary.ts';
import type { Options } from '../../options/schema.ts';
import { describeShard, pairsOfShard } from '../../plan/shard.ts';
import { finishKilledSave } from '../../store/shots/manifest-writer.ts';
import { worstFirst } from '../../report/wording.ts';
import { finish } from '../finish.ts';
import { Session } from '../session.ts';
import type { Capturer } from '../shots/capturer.ts';
import { requestFor } from '../shots/get-side.ts';
import { keepBaseline } from './baseline-keeper.ts';
import { comparePair } from './compare-pair.ts';
import type { PairContext } from './context.ts';
import { findOrigins } from './find-origins.ts';
import { digestsForShard, withoutWrittenBaseline } from './side-digests.ts';
import { prepare, type Prepared } from './prepare.ts';
import { createSweeper, type Sweeper } from './sweep.ts';

const CHECKS_AT_ONCE = 8;

/** Compares two sides and writes the output folder. It prints nothing, and throws `UserError` when nothing could run. */
export function runWithOptions(options: Options, hooks: RunHooks = {}): Promise<Summary> {
  return Session.run(options, hooks, async (session) => {
    const prepared = await prepare(session);
    const { sides, capturer, plan, output, earlier } = prepared;
    if (options.baseline !== undefined && sides.base.kind === 'manifest' && sides.base.root)
      await finishKilledSave(sides.base.root);
    const pairs = pairsOfShard(plan.pairs, options.shard);
    const context: PairContext = {
      sides,
      options,
      capturer,
      output,
      code: { base: new Set(), head: new Set() },
      provider: (await capturer?.ready()) ?? null,
      reuse: (await capturer?.reuse()) ?? null,
      comparer: session.closeLater(createPixelComparer({ keepMainThreadFree: capturer !== null, pairs: pairs.length })),
      baseline: sides.base.kind === 'live' ? null : session.closeLater(keepBaseline(sides.base, pairs, options)),
    };
    const digests = await digestsForShard(prepared, context, session);
    const { records, notes } = await findOrigins(
      await comparePairs(pairs, context, createSweeper(plan.pairs, context), session),
      context,
      hooks,
    );
    session.signal.throwIfAborted();
    const facts = factsOf(prepared, context, await driftOf(pairs, capturer));
    await context.baseline?.commit();
    if (facts.shard && digests) facts.shard.digests = withoutWrittenBaseline(digests, records, options);
    return finish(
      records,
      { ...facts, notes: [...facts.notes, ...notes.map(session.redact)] },
      earlier,
      output,
      options,
    );
  });
}

async function comparePairs(
  pairs: Pair[],
  context: PairContext,
  sweep: Sweeper,
  session: Session,
): Promise<RouteRecord[]> {
  // With files, a pair more than the cores keeps them busy while another is being read or written.
  const atOnce = context.provider?.pairsAtOnce ?? context.options.concurrency ?? availableParallelism() + 2;
  let done = 0;
  session.emit({ type: 'planned', total: pairs.length });
  const recordsByPair = new Map<Pair, RouteRecord[]>();
  await session.each(await slowestFirst(pairs, context), atOnce, async (pair) => {
    const records = (await sweep(pair, await comparePair(pair, context))).map((record) =>
      redactRecord(record, session.redact),
    );
    session.signal.throwIfAborted();
    const { changes: _, ...result } = worstFirst(records)[0]!;
    session.emit({ type: 'route', done: ++done, total: pairs.length, result });
    recordsByPair.set(pair, records);
  });
  return pairs.flatMap((pair) => recordsByPair.get(pair)!);
}

/** Pages that have to be loaded begin first, and the remembered ones are done meanwhile. */
async function slowestFirst(pairs: Pair[], { sides: { head }, reuse }: PairContext): Promise<Pair[]> {
  if (!reuse || head.kind !== 'live') return pairs;
  const areRemembered = await pLimit(CHECKS_AT_ONCE).map(pairs, (pair) =>
    reuse.seemsRemembered(requestFor(head, pair)),
  );
  return [false, true].flatMap((wanted) => pairs.filter((_, at) => areRemembered[at] === wanted));
}

async function driftOf(pairs: Pair[], capturer: Capturer | null): Promise<Drift[]> {
  const saved = pairs.filter(({ stored }) => stored.base ?? stored.head);
  const environments = saved.map(async ({ stored, variant }): Promise<Parameters<typeof driftBetween>[0][number]> => {
    const current = (await capturer?.environment(variant)) ?? {};
    return [stored.base?.environment ?? current, stored.head?.environment ?? current];
  });
  return driftBetween(await Promise.all(environments));
}

function factsOf({ sides, plan, capturer }: Prepared, { options, baseline }: PairContext, drift: Drift[]): RunFacts {
  const hidden = [...new Set(plan.pairs.flatMap((pair) => pair.settings.hide))];
  return {
    base: sides.base.label,
    head: sides.head.label,
    provider: capturer?.conditions.provider ?? null,
    threshold: options.threshold,
    warningThreshold: options.warningThreshold,
    pixelThreshold: options.pixelThreshold,
    aligned: !options.noAlign,
    ...(hidden.length > 0 && { hidden }),
    notes: [...plan.notes, ...notesOnLimits(options)],
    drift,
    baseline: baseline?.isWritable ? (options.baseline ?? null) : null,
    shard: describeShard(plan.pairs, [sides.base.label, sides.head.label], options),
  };
}
