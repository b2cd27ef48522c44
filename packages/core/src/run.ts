import { availableParallelism } from 'node:os';
import type { Camera } from './capture/camera.ts';
import { comparePair } from './compare/compare-pair.ts';
import type { PairContext } from './compare/context.ts';
import { createPixelComparer } from './compare/pixels/index.ts';
import type { RouteRecord } from './compare/record.ts';
import { redactRecord } from './compare/redact.ts';
import type { RunFacts } from './conclude/conclude.ts';
import { driftBetween } from './conclude/drift.ts';
import { notesOnLimits } from './options/limits.ts';
import type { Options } from './options/schema.ts';
import { finish } from './output/finish.ts';
import { pairsOfShard, describeShard } from './plan/shard.ts';
import type { Pair } from './plan/pair.ts';
import { type Prepared, prepare } from './prepare.ts';
import type { RunHooks } from './progress.ts';
import { keepBaseline } from './saved/baseline-keeper.ts';
import { Session } from './session.ts';
import type { Drift, Summary } from './summary.ts';

/** Compares two sides and writes the output folder. It prints nothing, and throws `UserError` when nothing could run. */
export function runWithOptions(options: Options, hooks: RunHooks = {}): Promise<Summary> {
  return Session.run(options, hooks, async (session) => {
    const prepared = await prepare(session);
    const { sides, camera, plan, output, earlier } = prepared;
    const pairs = pairsOfShard(plan.pairs, options.shard);
    const context: PairContext = {
      sides,
      options,
      camera,
      output,
      provider: (await camera?.ready()) ?? null,
      comparer: session.closeLater(createPixelComparer({ keepMainThreadFree: camera !== null, pairs: pairs.length })),
      baseline: sides.base.kind === 'live' ? null : session.closeLater(keepBaseline(sides.base, pairs, options)),
    };
    const records = await comparePairs(pairs, context, session);
    const facts = factsOf(prepared, context, await driftOf(pairs, camera));
    await context.baseline?.commit();
    return finish(records, facts, earlier, output, options);
  });
}

function comparePairs(pairs: Pair[], context: PairContext, session: Session): Promise<RouteRecord[]> {
  // With files, a pair more than the cores keeps them busy while another is being read or written.
  const atOnce = context.provider?.pairsAtOnce ?? context.options.concurrency ?? availableParallelism() + 2;
  let done = 0;
  session.emit({ type: 'planned', total: pairs.length });
  return session.each(pairs, atOnce, async (pair) => {
    const record = redactRecord(await comparePair(pair, context), session.redact);
    session.signal.throwIfAborted();
    const { changes: _, ...result } = record;
    session.emit({ type: 'route', done: ++done, total: pairs.length, result });
    return record;
  });
}

async function driftOf(pairs: Pair[], camera: Camera | null): Promise<Drift[]> {
  const saved = pairs.filter(({ stored }) => stored.base ?? stored.head);
  const current = saved.length > 0 && camera ? await camera.environment() : {};
  return driftBetween(
    saved.map(({ stored }) => [stored.base?.environment ?? current, stored.head?.environment ?? current]),
  );
}

function factsOf({ sides, plan, camera }: Prepared, { options, baseline }: PairContext, drift: Drift[]): RunFacts {
  const hidden = [...new Set(plan.pairs.flatMap((pair) => pair.settings.hide))];
  return {
    base: sides.base.label,
    head: sides.head.label,
    provider: camera?.conditions.provider ?? null,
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
